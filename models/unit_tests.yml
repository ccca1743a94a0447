anchors:
  # Unit tests check gbe's own logic, so a project that installs it does not run them.
  - &standalone_only
    enabled: "{{ (project_name == 'gbe' and target.type == 'duckdb') | as_bool }}"
  - &plain_baseline
    vars: {gbe_method: baseline, gbe_compare: false, gbe_folds: null, gbe_datasets: null}

unit_tests:
  - name: a_gap_is_never_zero
    model: stg_ratings
    config: *standalone_only
    overrides:
      <<: *plain_baseline
      macros: {gbe.has_column: false}
    given:
      - input: ref('gbe', 'stg_cells')
        rows:
          - {rating_text: "0"}
          - {rating_text: "?"}
          - {rating_text: " N/A "}
          - {rating_text: Not seen}
          - {rating_text: "3,5"}
          - {rating_text: 5 - Superb}
    expect:
      rows:
        - {rating_text: null, rating: 0}
        - {rating_text: "?", rating: null}
        - {rating_text: N/A, rating: null}
        - {rating_text: Not seen, rating: null}
        - {rating_text: "3,5", rating: 3.5}
        - {rating_text: 5 - Superb, rating: 5}

  - name: a_bias_is_a_mean_minus_the_global_mean
    model: user_bias
    config: *standalone_only
    overrides: *plain_baseline
    given:
      - input: ref('gbe', 'ratings')
        rows:
          - {user_key: 1, rating: 5, split: train}
          - {user_key: 1, rating: 4, split: train}
          - {user_key: 1, rating: 1, split: test}
      - input: ref('gbe', 'global_mean')
        rows:
          - {dataset_key: 1, global_mean: 3}
      - input: ref('gbe', 'stg_ids')
        rows:
          - {side: user, dataset_key: 1, id_key: 1, id: Ana}
          - {side: user, dataset_key: 1, id_key: 2, id: Ben}
    expect:
      rows:
        - {user_id: Ana, rating_count: 2, bias: 1.5}
        - {user_id: Ben, rating_count: 0, bias: 0}

  - name: the_latest_repeat_wins_or_else_the_mean
    model: stg_repeats
    config: *standalone_only
    overrides:
      macros: {gbe.hash_62: "7"}
    given:
      - input: ref('gbe', 'stg_timed_ratings')
        format: csv
        rows: |
          dataset_key,is_test,user_key,item_key,rating,time_text,first_reading,second_reading
          1,false,1,1,5,,1000,1000
          1,false,1,1,2,,999,999
          1,false,1,2,5,,,
          1,false,1,2,2,,,
          1,false,1,3,5,3/4/2026,304,403
          1,false,1,3,2,4/3/2026,403,304
      - input: ref('gbe', 'stg_repeated_hashes')
        rows:
          - {pair_hash: 7}
      - input: ref('gbe', 'stg_datasets')
        rows:
          - {dataset_key: 1, is_implicit: false}
    expect:
      rows:
        - {item_key: 1, rating: 5, unclear_time: null}
        - {item_key: 2, rating: 3.5, unclear_time: null}
        - {item_key: 3, rating: 2, unclear_time: 3/4/2026}

  - name: thin_items_stand_apart_and_ties_go_by_id
    model: int_item_order
    config: *standalone_only
    overrides: *plain_baseline
    given:
      - input: ref('gbe', 'int_list_rules')
        rows:
          - {list_key: 0, dataset: films, is_result: true}
      - input: ref('gbe', 'item_bias')
        format: csv
        rows: |
          dataset,item_id,bias,has_enough_ratings,is_eligible
          films,a,2,false,true
          films,b,0.3,true,true
          films,c,0.30000000000000004,true,true
          films,d,1,true,false
    expect:
      rows:
        - {item_id: b, order_key: 0, place: 1}
        - {item_id: c, order_key: 0, place: 2}
        - {item_id: a, order_key: 1, place: 1}
