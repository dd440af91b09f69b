#!/bin/sh
# Each line of input lists the process groups that are running. The input ends when the checker does.
while read -r line; do
    groups=$line
done
for group in $groups; do
    kill -s KILL -- "-$group"
done

# On Linux, a process that left its group still has a variable in its environment that starts with $1.
# It may start others meanwhile, so this repeats until none is left.
PATH=$PATH:/usr/bin:/bin
while
    killed=false
    # shellcheck disable=SC2013 # These paths have no spaces.
    for file in $(grep -lsz "^$1" /proc/[0-9]*/environ); do
        process=${file#/proc/}
        process=${process%/environ}
        # It may lead a group that the checker had no time to list.
        kill -s KILL -- "-$process" && killed=true
        kill -s KILL "$process" && killed=true
    done
    $killed
do :; done
