# The length, design and encoding of a loop. Its size is the still's.
seconds: 10
fps: null
film: loop
design: auto
through: null
matrices: null
tempo: null
tail: null
shutter: 0.5
move: auto
travel: 1
variety: 1
dust: 1
codec: auto
quality: 80
bitrate: null
