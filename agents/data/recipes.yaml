# What each self-play recipe plays. `plugin` supplies the sources.
spice: {plugin: "spice:Documents", kind: question, reward: variance}
tool_r0: {plugin: "tools:Domains", kind: tool_call, reward: band}
skills: {plugin: "skills:Library", kind: question, reward: half}
cpmobius: {plugin: "skills:Syllabus", kind: question, reward: teachable, coached: "yes"}
scaler: {plugin: "procedural:Families", kind: question, reward: half}
moot: {plugin: "moot:Charges", kind: case, reward: variance}
arithmetic: {plugin: "arithmetic:Sums", kind: arithmetic, reward: half}
