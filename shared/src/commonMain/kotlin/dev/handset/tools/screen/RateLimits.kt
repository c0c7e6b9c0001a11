package dev.handset.tools.screen

/** Whether [text] is an app's way to say that something was done too often. */
internal fun tellsOfRateLimit(text: String): Boolean {
    val plain = comparable(text.takeIf { it.length <= LONGEST_MESSAGE } ?: return false)
    return RATE_LIMIT.containsMatchIn(plain) || (LATER.containsMatchIn(plain) && !OTHER_CAUSE.containsMatchIn(plain))
}

/** Such a message in a dialog or a banner that was not on [before]. A page's own content may say anything. */
internal fun Screen.rateLimitSince(before: Screen, trails: PageTrails): String? {
    val window = tree.frontApp?.takeIf { isSamePlace(before) } ?: return null
    val known = before.content.flatMapTo(mutableSetOf()) { it.labels }
    val added = content.filter { it.window === window && !it.isField && !known.containsAll(it.labels) }
    val isBanner = !hasLeft(before) && added.size <= BANNER_LINES
    if (!isBanner && !isDialog(window)) return null
    val layout = WindowLayout(window)
    return added.filter { layout.itemOf(it.node) == null }.flatMap { it.labels }
        .find { it !in known && tellsOfRateLimit(it) && !trails.wasTyped(it) }
}

private const val LONGEST_MESSAGE = 300

/** A title, a sentence and two buttons. */
private const val BANNER_LINES = 4

private val LATER = Regex(
    "try (?:that |this |it )?again (?:later|tomorrow|in (?:a (?:few|bit|while|moment)|[0-9]))|稍[后後候][再重][试試]",
)

private val OTHER_CAUSE = Regex("network|connect|offline|internet|server|[网網][络絡路]|[连連][接線]|服务器|伺服器")

private val RATE_LIMIT = Regex(
    listOf(
        "too many (?:[a-z-]+ ){0,2}(?:requests|attempts|tries|actions|messages|posts|comments|likes|follows|times)",
        "(?:doing (?:that|this)|going|posting|commenting|sending|following|liking)[a-z ]{0,20} too " +
            "(?:fast|quickly|often|much|frequently)",
        "too frequent|rate[ -]limit|action (?:is |was )?blocked|temporarily (?:blocked|restricted)|we limit how often",
        "(?:reached|hit|exceeded|over) (?:the|your) (?:daily|hourly|weekly) (?:[a-z]+ )?limit",
        "unable to follow more|wait a (?:few|couple of) (?:minutes|seconds) before",
        "[太过過于於][频頻]繁|(?:操作|请求|請求|访问|发送|评论|关注|点赞)[频頻]繁|[频頻]率[太过過][快高]",
        "(?:操作|手速|速度|发言|发送|评论|关注|点赞)[太过過]快|次[数數](?:[太过過]多|已[达達]上限)",
        "(?:今日|今天).{0,8}上限",
    ).joinToString("|"),
)
