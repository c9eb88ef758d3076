# An etched garden, with a plant for each trail.
name: foliage
ground: night
way: grown
plants: [fern, laurel, willow, blossom, dahlia]
stems: 1200
leaf: 0.05
