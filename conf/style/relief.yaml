# A relief map whose ridges are lines of descent, in a sea of cut paper.
name: relief
scheme: ocean
land: 0.33
margin: 0.055
sheets: 11
contours: 20
nib: 0.0003
