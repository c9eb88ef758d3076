# Deep red leather, tooled in gold.
paper: "#f5e9df"
night: "#2a0a10"
colours: ["#3c0d16", "#b3202c", "#d99a3e", "#de6a48", "#7e1c3a"]
