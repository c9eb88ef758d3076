"""The plants, beds and initial of `foliage`."""
