# Editions, sweeps and searches.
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
certificates: false
accept: null
reject: null
require: null
tries: null

# Putting it on sale.
publish: false
base_uri: null
