package dev.handset.rules.authoring

import dev.handset.capability.CallContext
import dev.handset.capability.Restorable
import dev.handset.rules.Rule
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleWording
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words

/** A deleted rule comes back under a new id, without its history. */
internal class RestorableRules(private val book: RuleBook) : Restorable<Rule> {
    override val kind = "rule"
    override val states = Rule.serializer()
    override val reads = null

    override suspend fun read(key: String): Rule? {
        // Another process may have changed it.
        book.reload()
        return book.rules.value.find { it.id == key && it.damage == null }?.rule
    }

    override suspend fun CallContext.restore(key: String, state: Rule?): String = when (state) {
        null -> key.also(book::delete)
        else -> book.save(state, key.takeIf { read(key) != null }).id
    }

    override fun describe(key: String, before: Rule?, after: Rule?): Words {
        fun whole(rule: Rule?) = "rule" to (rule?.let(RuleWording::whole) ?: "")
        return when {
            before == null -> words("did_create_rule", "Created the automation {rule}", whole(after))
            after == null -> words("did_delete_rule", "Deleted the automation {rule}", whole(before))
            else -> words(
                "did_change_rule",
                "Changed the automation {name}\n{change}",
                "name" to quoted(before.name),
                "change" to RuleWording.change(before, after),
            )
        }
    }
}
