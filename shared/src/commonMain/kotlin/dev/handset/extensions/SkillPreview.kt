package dev.handset.extensions

import okio.ByteString
import okio.ByteString.Companion.encodeUtf8

/** A skill that has been read and not installed. [scripts] are the files that the agent might run. */
class SkillPreview internal constructor(text: SkillText, others: Map<String, ByteString>, val replaces: Boolean) {
    val name = text.name
    val description = text.description
    val instructions = text.body
    internal val content = others + (SKILL_FILE to text.normalised.encodeUtf8())
    val files: List<String> = content.keys.sorted()
    val scripts: List<String> = others.filter { (path, bytes) ->
        SCRIPT.containsMatchIn(path) || bytes.startsWith("#!".encodeUtf8()) ||
            bytes.startsWith("\u007fELF".encodeUtf8())
    }.keys.sorted()
}

internal const val SKILL_FILE = "SKILL.md"
private val SCRIPT =
    Regex("""(?i)^(scripts|bin)/|\.(sh|bash|zsh|py|[cm]?js|ts|rb|pl|php|lua|ps1|bat|cmd|exe|jar|apk)$""")
