# Editions, sweeps and searches.
title: null
format: png
keep: null
workers: null
scheduler: null

# Which works an edition has.
seeds: null
master: null
count: null
picks: null
of: null
proofs: 0
accept: null
reject: null
