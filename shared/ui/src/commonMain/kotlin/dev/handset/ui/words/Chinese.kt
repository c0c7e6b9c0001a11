package dev.handset.ui.words

private val JOINS = mapOf(
    "listed" to "{first}、{rest}",
    "in_lines" to "{first}\n{rest}",
    "in_sequence" to "{first}{rest}",
)

internal val CHINESE: Map<String, String> = listOf(
    JOINS,
    CHINESE_RULES,
    CHINESE_RULE_STEPS,
    CHINESE_RULE_GRANTS,
    CHINESE_SENTENCES,
    CHINESE_CALLS,
    CHINESE_APPROVALS,
    CHINESE_ACTIVITY,
    CHINESE_BACKUPS,
    CHINESE_REHEARSAL,
    CHINESE_TOOLS,
    CHINESE_MEMORY,
    CHINESE_NOTICES,
    CHINESE_OFF_LIMITS,
    CHINESE_ERRANDS,
    CHINESE_EVENTS,
    CHINESE_PEOPLE,
    CHINESE_TOUCHES,
    CHINESE_ENGINE_TOOLS,
    CHINESE_ENDINGS_AND_NOTICES,
    CHINESE_ENGINE_AND_STORAGE_ERRORS,
    CHINESE_REPAIR,
    CHINESE_PROVIDERS,
    CHINESE_MODELS,
    CHINESE_ACCOUNT,
    CHINESE_INPUT_ERRORS,
    CHINESE_EXTENSION_ERRORS,
).reduce { all, more -> all + more }
