"""Transliterates text files on Spark: spark-submit convert.py INPUT OUTPUT --to fa|tg [--engine NAME]"""

import argparse
import os
import shlex

from pyspark import SparkContext

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("input", help="a file, a folder or a pattern")
parser.add_argument("output", help="a folder that does not exist yet")
# Required, since each partition would otherwise detect a direction of its own.
parser.add_argument("--to", choices=["fa", "tg"], required=True)
parser.add_argument("--engine", choices=["neural", "lite"], default="neural")
parser.add_argument("--partitions", type=int, help="at least this many")
parser.add_argument(
    "--dabira", type=shlex.split, default=["dabira"], help="the command, as each executor has it"
)
options = parser.parse_args()

# Spark gives each task one core.
command = shlex.join([*options.dabira, "--to", options.to, "--engine", options.engine, "--jobs", "1"])

with SparkContext(appName="dabira") as spark:
    lines = spark.textFile(options.input, options.partitions)
    # Spark gives the command no environment of its own, and it must find node.
    environment = {"PATH": os.environ["PATH"]}
    # Without checkCode, a command that fails would lose its lines in silence.
    lines.pipe(command, environment, checkCode=True).saveAsTextFile(options.output)
