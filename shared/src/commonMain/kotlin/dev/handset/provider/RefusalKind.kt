package dev.handset.provider

internal enum class RefusalKind(val code: String, val advice: String) {
    Auth("AUTH", "Check the API key."),
    Quota("QUOTA", "Add credit or raise the quota with the provider."),
    Model("MODEL_NOT_AVAILABLE", "Choose another model, or enable this one with the provider."),
    RateLimit("RATE_LIMIT", "Wait a moment and try again."),
    Server("SERVER", "Try again later."),
    Other("INVALID_REQUEST", "Check the base URL."),
}

/** Vendors disagree on statuses, so the words of a reply count first. */
internal fun refusalKind(status: Int, words: String): RefusalKind {
    fun says(pattern: String) = Regex(pattern, RegexOption.IGNORE_CASE).containsMatchIn(words)
    val isUnpaid = says("insufficient.?(quota|balance|credit)|arrearage|credit balance|余额|欠费")
    return when {
        status == 402 || isUnpaid -> RefusalKind.Quota
        status == 401 || says("(invalid|incorrect|valid).api.?key|api.?key.(not valid|invalid)") -> RefusalKind.Auth
        status == 429 -> RefusalKind.RateLimit
        status >= 500 -> RefusalKind.Server
        says("model|模型") && says("not.?(found|open|exist|available)|access|不存在|未开通|无权") -> RefusalKind.Model
        status == 403 -> RefusalKind.Auth
        else -> RefusalKind.Other
    }
}
