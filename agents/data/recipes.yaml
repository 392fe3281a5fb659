# What each self-play recipe plays. `plugin` supplies the sources, and `prompt` names the proposer's template.
spice: {plugin: "spice:Documents", kind: question, reward: variance, prompt: document}
tool_r0: {plugin: "tools:Domains", kind: tool_call, reward: band, prompt: tools}
skills: {plugin: "skills:Library", kind: question, reward: half, prompt: skill}
cpmobius: {plugin: "skills:Syllabus", kind: question, reward: teachable, prompt: skill, coached: "yes"}
scaler: {plugin: "procedural:Families", kind: question, reward: half}
moot: {plugin: "moot:Charges", kind: case, reward: variance, prompt: case}
