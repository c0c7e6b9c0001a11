package dev.handset.tools.apps

import dev.handset.capability.Carried
import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.ToolFacts
import dev.handset.capability.didForGood
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.device.Intent
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.schema.emailAddressIn
import dev.handset.tools.quoted
import dev.handset.tools.screen.Display
import dev.handset.tools.screen.Screens
import dev.handset.tools.sentenceOf
import dev.handset.words.Words
import dev.handset.words.words
import io.ktor.http.encodeURLParameter
import kotlinx.serialization.Serializable

@Serializable
internal data class DraftEmail(
    @Doc("Addresses, with commas between.") @Length(0, 1000) @Means(Meaning.Person) val to: String = "",
    @Length(0, 300) val subject: String = "",
    @Length(0, 10_000) val body: String = "",
) {
    /** Without the names, as in `Sam Lee <sam@example.com>`. */
    private val addresses: List<String>
        get() = to.replace(QUOTED_NAME, "<").split(*SEPARATORS).filter { it.isNotBlank() }.map { given ->
            emailAddressIn(given) ?: wrongArguments(
                "${quoted(given.trim())} is no email address. contacts_search finds a person's.",
                Mistakes.email,
                "to",
                reason = words("failed_email", "{text} is no email address.", "text" to quoted(given.trim())),
            )
        }.distinct()

    /** As RFC 6068 has it, so that no text can pass for another field. */
    val link: String
        get() {
            val fields = mapOf("subject" to subject.unbroken(), "body" to body.lines().joinToString("\r\n"))
                .filterValues { it.isNotEmpty() }.map { (name, text) -> "$name=${text.encodeURLParameter()}" }
            val recipients = addresses.joinToString(",") { it.encodeURLParameter().replace("%40", "@") }
            return "mailto:$recipients" + if (fields.isEmpty()) "" else fields.joinToString("&", prefix = "?")
        }

    val heading: Words
        get() = sentenceOf(
            words("email_one", "an email"),
            words("email_to", " to {to}", "to" to addresses.joinToString(transform = ::quoted))
                .takeIf { addresses.isNotEmpty() },
            words("email_subject", " with the subject {subject}", "subject" to quoted(subject.unbroken()))
                .takeIf { subject.isNotBlank() },
        )

    val summary: Words
        get() = sentenceOf(
            words("email_draft", "Draft {email}", "email" to heading),
            words("email_body", ": {body}", "body" to quoted(body)).takeIf { body.isNotEmpty() },
        )
}

private val SEPARATORS = charArrayOf(',', ';', '，', '；', '、', '\n')
private val QUOTED_NAME = Regex("\"[^\"]*\" *<")

internal fun emailDraft(screens: Screens) = plannedTool<DraftEmail>(
    name = "email_draft",
    group = Group.Apps,
    risk = Risk.Write,
    description = "Open a new email in the mail app, for the user to send.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront)),
    summary = { it.summary },
) { draft ->
    val plan = planToStart(screens, Intent(Intent.SENDTO, data = draft.link), Display.Main, draft.summary)
    plan.copy(carries = Carried.Address(draft.link)) {
        val result = plan.act()
        didForGood(words("email_drafted", "Drafted {email}", "email" to draft.heading))
        result.adding("Nothing has been sent. The user sends it from there.")
    }
}
