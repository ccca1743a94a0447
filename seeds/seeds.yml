anchors:
  # A project that installs gbe as a package gets no example.
  - &standalone_only
    enabled: "{{ (project_name == 'gbe') | as_bool }}"

seeds:
  - name: critic_ratings
    description: 16 critics by 6 films, rated 1 to 5. From a spreadsheet of the CUNY course DATA 607.
    config: *standalone_only
  - name: president_train
    description: 15 raters by 10 presidents, rated 1 to 5. The training ratings of a published class exercise.
    config: *standalone_only
  - name: president_test
    description: The 30 ratings that the same exercise held out.
    config: *standalone_only
  - name: sample_ratings
    description: >
      Five raters by six books and shows, rated 1 to 5. The author of a DATA 607 report constructed them from
      public IMDb and Goodreads averages. They are not a survey.
    config: *standalone_only
  - name: president_grid_published
    description: The 150 predictions that the president exercise published. Only a test reads them.
    config: *standalone_only
