{% macro damped_biases(side, other_biases, damping) -%}
    {%- set other = 'user' if side == 'item' else 'item' -%}
    -- bias = sum(rating - global mean - {{ other }} bias) / (damping + rating count)
    select
        {{ side }}s.fit_key,
        {{ side }}s.{{ side }}_key,
        damping.{{ side }}_damping as damping,
        coalesce(
            (totals.total - {{ side }}s.rating_count * damping.global_mean)
            / nullif(damping.{{ side }}_damping + {{ side }}s.rating_count, 0),
            0
        ) as bias
    from {{ ref('gbe', 'int_fit_' ~ side ~ 's') }} as {{ side }}s
    inner join {{ damping }} as damping on {{ side }}s.fit_key = damping.fit_key
    left join (
        select
            ratings.{{ side }}_key,
            sum(ratings.rating - {{ other }}s.bias) as total
        from {{ ref('gbe', 'int_fit_ratings') }} as ratings
        inner join {{ other_biases }} as {{ other }}s on ratings.{{ other }}_key = {{ other }}s.{{ other }}_key
        where not ratings.is_held_out
        group by ratings.{{ side }}_key
    ) as totals on {{ side }}s.{{ side }}_key = totals.{{ side }}_key
{%- endmacro %}


{% macro sweeps(sweep_count, damping) -%}
    {#- Unrolled, each step reading the one before it once: Spark inlines every reference to a CTE. -#}
    users_0 as (
        select users.user_key, cast(0 as double) as bias
        from {{ ref('gbe', 'int_fit_users') }} as users
        semi join {{ damping }} as damping on users.fit_key = damping.fit_key
    ),
    {% for sweep in range(1, sweep_count) %}
    items_{{ sweep }} as (
        {{ gbe.damped_biases('item', 'users_' ~ (sweep - 1), damping) }}
    ),

    users_{{ sweep }} as (
        {{ gbe.damped_biases('user', 'items_' ~ sweep, damping) }}
    ),
    {% endfor %}
    swept_items as (
        {{ gbe.damped_biases('item', 'users_' ~ (sweep_count - 1), damping) }}
    )
{%- endmacro %}
