# Spark with two executor processes on loopback, for cluster.py.
gbe:
  target: spark
  outputs:
    spark:
      type: spark
      method: session
      host: localhost
      schema: main
      threads: 2
      server_side_parameters:
        spark.master: "local-cluster[2,1,{{ env_var('GBE_EXECUTOR_MB', '1024') }}]"
        spark.executor.memory: "{{ env_var('GBE_EXECUTOR_MB', '1024') }}m"
        spark.driver.host: 127.0.0.1
        spark.ui.enabled: "false"
        spark.ui.showConsoleProgress: "false"
        spark.sql.shuffle.partitions: "4"
        spark.sql.sources.default: parquet
