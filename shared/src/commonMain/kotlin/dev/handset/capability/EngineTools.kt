package dev.handset.capability

// Written from engine-js/src/own-tools.ts by `npx vitest run own-tools --update`.

val ENGINE_TOOLS = listOf(
    EngineTool(
        name = "bash",
        category = "shell",
        writesFiles = true,
        isGrantable = true,
        facts = ToolFacts(arguments = mapOf("command" to Meaning.Command, "workdir" to Meaning.Path)),
    ),
    EngineTool(
        name = "read",
        category = "files_read",
        onlyLooks = true,
        isGrantable = true,
        facts = ToolFacts(arguments = mapOf("file_path" to Meaning.Path)),
    ),
    EngineTool(
        name = "read_image",
        category = "files_read",
        onlyLooks = true,
        isGrantable = true,
        facts = ToolFacts(arguments = mapOf("file_path" to Meaning.Path)),
    ),
    EngineTool(
        name = "glob",
        category = "files_read",
        onlyLooks = true,
        isGrantable = true,
        facts = ToolFacts(arguments = mapOf("path" to Meaning.Path)),
    ),
    EngineTool(
        name = "grep",
        category = "files_read",
        onlyLooks = true,
        isGrantable = true,
        facts = ToolFacts(arguments = mapOf("path" to Meaning.Path)),
    ),
    EngineTool(
        name = "write",
        category = "files_write",
        writesFiles = true,
        isGrantable = true,
        facts = ToolFacts(arguments = mapOf("file_path" to Meaning.Path)),
    ),
    EngineTool(
        name = "edit",
        category = "files_write",
        writesFiles = true,
        isGrantable = true,
        facts = ToolFacts(arguments = mapOf("file_path" to Meaning.Path)),
    ),
    EngineTool(
        name = "web_search",
        category = "web",
        onlyLooks = true,
        isGrantable = true,
        facts = ToolFacts(showsOnlyOthersText = true),
    ),
    EngineTool(
        name = "web_fetch",
        category = "web",
        onlyLooks = true,
        isGrantable = true,
        facts = ToolFacts(showsOnlyOthersText = true, arguments = mapOf("url" to Meaning.Url)),
    ),
    EngineTool(
        name = "subagent",
        category = "subagent",
        delegates = true,
    ),
    EngineTool(
        name = "subagent_fork",
        category = "subagent",
        delegates = true,
    ),
    EngineTool(
        name = "load_tools",
        onlyLooks = true,
    ),
    EngineTool(
        name = "todo_write",
        onlyLooks = true,
    ),
    EngineTool(
        name = "recall",
        onlyLooks = true,
    ),
    EngineTool(
        name = "screen_steps",
        onlyLooks = true,
    ),
    EngineTool(
        name = "ask_user_question",
        onlyLooks = true,
    ),
    EngineTool(
        name = "exit_plan_mode",
        onlyLooks = true,
    ),
    EngineTool(
        name = "skill",
        onlyLooks = true,
    ),
)

internal val MCP_TOOL_NAME = Regex("""^(mcp__[a-z0-9-]+)__[A-Za-z0-9_-]+$""")
