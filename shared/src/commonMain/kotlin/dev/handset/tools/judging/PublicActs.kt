package dev.handset.tools.judging

/** Whether it sends, posts, follows or likes, which apps count and limit. */
internal val Judgement.isPublicAct: Boolean
    get() {
        val hasDraft = target.waiting.any { it.isMessage && it.value.isNotBlank() }
        val names = target.readable.ifEmpty { target.ids.map(::spelt) }.map { it.lowercase().trimStart('+', '＋', ' ') }
        return when (target.shape) {
            TargetShape.Tab, TargetShape.Slider -> false
            // Enter has a ground here, and a tap on the field has none.
            TargetShape.Field -> Ground.WaitingText in grounds
            TargetShape.Row -> names.size == 1 && PUBLIC_ACT.matches(names.single())
            else -> names.any(PUBLIC_ACT::matches) || (hasDraft && names.all { it.isEmpty() || ANSWER.matches(it) })
        }
    }

/** A count or a description may follow, as in "Like, 23 likes". */
private const val TAIL = """(?: ?[,.(0-9，。（].*)?"""

private val PUBLIC_ACT = Regex(
    listOf(
        "(?:send|post|publish|tweet|retweet|repost|upvote|add friend)(?: now| message| sms| comment| reply| request)?",
        "send to .+",
        "(?:un)?follow(?: (?!up|system|link|the |us ).{1,40})?",
        "(?:un)?like(?: button| .{0,40}(?:post|photo|video|comment|story))?",
        "(?:立即)?(?:发送|發送|傳送|发布|發布|發佈|发表|發表|转发|轉發)(?:消息|评论|动态|笔记|作品|给.+)?",
        "(?:加|取消)?(?:关注|關注|追蹤)(?:他|她|ta)?|回关|回粉|添?加为?好友|打招呼",
        "(?:未|取消)?(?:点赞|點讚|按讚|赞|讚|喜欢|喜歡)",
    ).joinToString("|", "(?:", ")$TAIL"),
)

/** With no text waiting, these only open the field for it. */
private val ANSWER = Regex("(?:comment|reply|share|submit|评论|評論|回复|回覆|留言|分享|提交)$TAIL")
