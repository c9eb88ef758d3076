# Rings of ink floated on the start, and carried along: suminagashi.
name: marble
ground: paper
drops: 1
pitch: 0.0005
band: 0.014
spread: 0.3
