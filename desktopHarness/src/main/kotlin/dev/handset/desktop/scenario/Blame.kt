package dev.handset.desktop.scenario

import dev.handset.desktop.scenario.RequestChange.Part

/** Tells the changes that come from what the user has changed [now] from those of another version of Handset. */
internal class Blame(private val recorded: InputHashes?, private val now: UserInputs) {
    fun isUsers(change: RequestChange): Boolean {
        if (recorded == null) return looksLikeUsers(change)
        val hasNewMode = recorded.mode != now.hashes.mode
        val hasNewPhone = recorded.phone != now.hashes.phone
        return when (change.part) {
            Part.SystemPrompt, Part.Tools, Part.LoadedTools -> hasNewMode
            Part.ToolResult -> hasNewMode || hasNewPhone
            Part.UserMessage -> recorded.prompts != now.hashes.prompts || hasNewMode || hasNewPhone
        }
    }

    /** For a request that the recording has nothing for. [earlier] is the last that it answered. */
    fun isUsers(unrecorded: Asking, earlier: Asking?): Boolean {
        if (recorded != null) return recorded != now.hashes
        val added = unrecorded.textsOf("user").drop(earlier?.textsOf("user")?.size ?: 0)
        return added.any { message -> now.prompts.any { it in message } }
    }

    val isEarlyEndUsers get() = recorded != now.hashes

    /** A recording without hashes does not say what it was made from, so this goes by the texts. */
    private fun looksLikeUsers(change: RequestChange): Boolean = with(change) {
        when (part) {
            Part.SystemPrompt -> now.modePrompt?.let { it.trim() !in recorded } == true
            Part.Tools, Part.LoadedTools -> false
            Part.UserMessage -> now.prompts.any { it == sent || (it in sent && it !in recorded) } || hasOtherValues()
            Part.ToolResult -> hasOtherValues() || hasGainedAWordOfThePhone()
        }
    }

    /** Names, texts and numbers, which are what a phone holds. A message that is new or has gone holds no other. */
    private fun RequestChange.hasOtherValues() =
        recorded.isNotEmpty() && sent.isNotEmpty() && VALUE.allIn(recorded) != VALUE.allIn(sentAsThen)

    private fun RequestChange.hasGainedAWordOfThePhone(): Boolean {
        val ofPhone = WORD.allIn(now.phoneText.replace(JSON_KEY, ""))
        return (WORD.allIn(sentAsThen) - WORD.allIn(recorded)).any { it in ofPhone }
    }

    private val RequestChange.sentAsThen get() = sent.replace(SAID_SINCE, "")

    private fun Regex.allIn(text: String) = findAll(text).map { it.value }.toSet()

    private companion object {
        /** Not the digits in an id, which Handset gives. */
        val VALUE = Regex(""""[^"\n]*"|(?<![A-Za-z\p{Nd}])\p{Nd}+""")
        val WORD = Regex("""\p{L}{3,}""")

        /** What results did not say when recordings had no hashes: the trash, an occurrence's id, and a repeat. */
        val SAID_SINCE = Regex("""(?m)What it held before is in the trash.*|^e\d+@\S+|, repeats [^"\n]*""")
        val JSON_KEY = Regex(""""\p{L}+":""")
    }
}
