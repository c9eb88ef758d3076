"""From a piece, a seed and overrides to a recipe. Hydra and OmegaConf go no further than this package."""
