anchors:
  # Unit tests check gbe's own logic, so a project that installs it does not run them.
  - &standalone_only
    enabled: "{{ (project_name == 'gbe' and target.type == 'duckdb') | as_bool }}"

unit_tests:
  - name: a_gap_is_never_zero
    model: stg_values
    config: *standalone_only
    given:
      - input: ref('gbe', 'stg_spellings')
        format: csv
        rows: |
          dataset_key,field,cleaned
          -1,rating,0
          -1,rating,?
          -1,rating,N/A
          -1,rating,Not seen
          -1,rating,"3,5"
          -1,rating,5 - Superb
          -1,rating,4o
          -1,user,NA
    expect:
      rows:
        - {cleaned: "0", is_gap: false, rating: 0}
        - {cleaned: "?", is_gap: true, rating: null}
        - {cleaned: N/A, is_gap: true, rating: null}
        - {cleaned: Not seen, is_gap: true, rating: null}
        - {cleaned: "3,5", is_gap: false, rating: 3.5}
        - {cleaned: 5 - Superb, is_gap: false, rating: 5}
        - {cleaned: 4o, is_gap: false, rating: null}

  - name: the_latest_repeat_wins_or_else_the_mean
    model: stg_merged_repeats
    config: *standalone_only
    given:
      - input: ref('gbe', 'stg_cells')
        format: csv
        rows: |
          dataset_key,is_test,user_text,item_text,rating_text,time_text
          1,false,Ana,timed,5,1000
          1,false,Ana,timed,2,999
          1,false,Ana,untimed,5,
          1,false,Ana,untimed,2,
          1,false,Ana,unclear,5,3/4/2026
          1,false,Ana,unclear,2,4/3/2026
      - input: ref('gbe', 'stg_repeats')
        rows:
          - {dataset_key: 1, user_key: 1, item_key: 1}
          - {dataset_key: 1, user_key: 1, item_key: 2}
          - {dataset_key: 1, user_key: 1, item_key: 3}
      - input: ref('gbe', 'stg_ids')
        rows:
          - {field: user, id_key: 1, spelling: Ana}
          - {field: item, id_key: 1, spelling: timed}
          - {field: item, id_key: 2, spelling: untimed}
          - {field: item, id_key: 3, spelling: unclear}
      - input: ref('gbe', 'stg_values')
        rows:
          - {dataset_key: 1, is_test: false, spelling: "5", rating: 5}
          - {dataset_key: 1, is_test: false, spelling: "2", rating: 2}
      - input: ref('gbe', 'stg_date_orders')
        rows:
          - {dataset_key: 1, is_test: false, is_day_first: false, is_month_first: false}
    expect:
      rows:
        - {item_key: 1, rating: 5, unclear_time: null}
        - {item_key: 2, rating: 3.5, unclear_time: null}
        - {item_key: 3, rating: 2, unclear_time: 3/4/2026}

  - name: thin_items_come_last_and_ties_go_by_id
    model: int_item_order
    config: *standalone_only
    overrides:
      vars: {gbe_method: baseline, gbe_compare: false}
    given:
      - input: ref('gbe', 'int_lists')
        rows:
          - {list_key: 1, cold_order_key: 1, fit_key: 1, method: baseline}
      - input: ref('gbe', 'int_items')
        rows:
          - {fit_key: 1, item_key: 1, rating_count: 1, min_ratings: 2}
          - {fit_key: 1, item_key: 2, rating_count: 2, min_ratings: 2}
          - {fit_key: 1, item_key: 3, rating_count: 9, min_ratings: 2}
      - input: ref('gbe', 'int_baseline_item_biases')
        rows:
          - {item_key: 1, bias: 2}
          - {item_key: 2, bias: 0.3}
          - {item_key: 3, bias: 0.30000000000000004}
    expect:
      rows:
        - {item_key: 2, place: 1}
        - {item_key: 3, place: 2}
        - {item_key: 1, place: 3}

  - name: a_result_skips_test_ratings_and_a_judged_list_does_not
    model: int_top_items
    config: *standalone_only
    overrides:
      vars: {gbe_method: baseline, gbe_compare: false, gbe_top_n: 1}
    given:
      - input: ref('gbe', 'int_lists')
        rows:
          - {list_key: 1, fit_key: 1, is_result: true}
          - {list_key: 2, fit_key: 1, is_result: false}
      - input: ref('gbe', 'int_users')
        rows:
          - {fit_key: 1, user_key: 1, rating_count: 1, held_out_count: 1}
      - input: ref('gbe', 'int_fit_ratings')
        rows:
          - {user_key: 1, item_key: 7, is_held_out: false}
          - {user_key: 1, item_key: 8, is_held_out: true}
      - input: ref('gbe', 'int_item_order')
        format: csv
        rows: |
          order_key,item_key,place
          1,7,1
          1,8,2
          1,9,3
          2,7,1
          2,8,2
          2,9,3
    expect:
      rows:
        - {list_key: 1, item_key: 9, rank: 1}
        - {list_key: 2, item_key: 8, rank: 1}
