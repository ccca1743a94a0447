{% macro rating_totals(side) -%}
    select
        fits.fit_key,
        ids.id_key + fits.key_offset as {{ side }}_key,
        ids.id as {{ side }}_id,
        coalesce(totals.rating_count, 0) as rating_count,
        coalesce(totals.held_out_count, 0) as held_out_count,
        coalesce(totals.rating_sum, 0) as rating_sum,
        totals.rating_sum / nullif(totals.rating_count, 0) as mean_rating
    from (
        select distinct dataset_key, id_key, id
        from {{ ref('gbe', 'stg_ids') }}
        where field = '{{ side }}' and id_key is not null
    ) as ids
    inner join {{ ref('gbe', 'int_fits') }} as fits on ids.dataset_key = fits.dataset_key
    left join (
        select
            {{ side }}_key,
            count(case when not is_held_out then 1 end) as rating_count,
            count(case when is_held_out then 1 end) as held_out_count,
            sum(case when not is_held_out then rating end) as rating_sum
        from {{ ref('gbe', 'int_fit_ratings') }}
        group by {{ side }}_key
    ) as totals on ids.id_key + fits.key_offset = totals.{{ side }}_key
{%- endmacro %}
