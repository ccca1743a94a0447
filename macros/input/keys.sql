{# A key is a function of a data set's name and an id, never of other rows. So tables from different runs may be
   stale, but cannot pair the wrong ids. An id such as 42 is its own key, next to its data set's. Any other is hashed.

       bit 63: hashed    bits 38-61: data set    bits 32-37: fold    bits 0-31: the id #}

{% macro dataset_key(name) %}
    {{ return(local_md5(name | string)[:6] | int(base=16) * gbe.keys_per_dataset()) }}
{% endmacro %}


{# A fit_key is a dataset_key plus a fold, which is below this. #}
{% macro keys_per_dataset() %}
    {{ return(64) }}
{% endmacro %}


{% macro key_offset(fit_key) -%}
    cast({{ fit_key }} as bigint) * {{ 2 ** 32 }}
{%- endmacro %}


{% macro plain_integer(text) -%}
    {#- A cast that fails is slow, and an int has at most ten digits. -#}
    {%- set number = 'try_cast(case when bit_length(' ~ text ~ ') <= 80 then ' ~ text ~ ' end as int)' -%}
    case when cast({{ number }} as string) = {{ text }} then {{ number }} end
{%- endmacro %}


{% macro id_key(number, id) -%}
    {%- set ignoring_case = gbe.datasets() | selectattr('ignore_case') | map(attribute='key') | join(', ') -%}
    {%- set spelling = 'case when dataset_key in (' ~ ignoring_case ~ ') then ' ~ gbe.caseless(id) ~ ' else ' ~ id ~ ' end' if ignoring_case else id -%}
    case
        when {{ number }} >= 0 then {{ gbe.key_offset('dataset_key') }} + {{ number }}
        when {{ id }} != '' then -1 - {{ gbe.hash_62('dataset_key, ' ~ spelling) }}
    end
{%- endmacro %}


{# An East Asian keyboard types Ａｎａ as readily as another types ANA. #}
{% macro caseless(text) -%}
    case
        when {{ gbe.matches(text, '[Ａ-Ｚａ-ｚ]') }}
            then translate(lower({{ text }}), 'ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ', 'abcdefghijklmnopqrstuvwxyz')
        else lower({{ text }})
    end
{%- endmacro %}


{% macro id_of(key, text) -%}
    coalesce({{ text }}, cast({{ key }} % {{ 2 ** 32 }} as string))
{%- endmacro %}


{% macro trimmed(text) -%}
    {{ gbe.rewrite(text, '^[{0}]+|[{0}]+\\z'.format(gbe.white_space()), '') }}
{%- endmacro %}


{# Spaces around and within a name, and its Unicode form, mean nothing. Most ids are tidy already, which is quicker to see. #}
{% macro clean_id(text) -%}
    case
        when
            bit_length({{ text }}) = 8 * length({{ text }}) and {{ text }} >= '!' and substr({{ text }}, -1) >= '!'
            and not contains({{ text }}, '  ')
            {%- for code in [9, 10, 13] %} and not contains({{ text }}, chr({{ code }})){% endfor %}
            then {{ text }}
        when {{ gbe.matches(text, '^{0}+( {0}+)*\\z'.format(gbe.settled_letters())) }} then {{ text }}
        else {{ gbe.composed(gbe.rewrite(gbe.trimmed(text), gbe.inner_spaces(), ' ')) }}
    end
{%- endmacro %}


{# Characters that no Unicode normalization changes or joins: most of Latin, Greek, Cyrillic, kana, Han and Hangul. #}
{% macro settled_letters() -%}
    {{ '[!-~\u00a1-\u02ff\u0388-\u0482\u2010-\u2027\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff\uac00-\ud7a3]' }}
{%- endmacro %}


{% macro dataset_name(key) -%}
    case {{ key }}
        {%- for dataset in gbe.datasets() %} when {{ dataset.key }} then {{ gbe.text(dataset.name) }}{% endfor %} end
{%- endmacro %}
