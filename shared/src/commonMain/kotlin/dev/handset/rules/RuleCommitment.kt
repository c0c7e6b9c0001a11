package dev.handset.rules

import dev.handset.policy.Commitment
import dev.handset.policy.Money
import dev.handset.policy.Scope
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Place
import dev.handset.tools.quoted
import dev.handset.tools.screen.comparable
import dev.handset.tools.stakes.amountsIn
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlin.math.absoluteValue
import kotlin.math.ceil

/** A touch that may pay, send or delete, and that the person has approved for a rule. */
@Serializable
data class RuleCommitment(
    @Doc("Its name or package.") @Length(1, 200) val app: String? = null,
    @Doc("Instead of app: the host of a page in the browser.") @Length(1, 253) val site: String? = null,
    @Doc("Its whole label.") @Length(0, 500) val control: String,
    @Doc("The largest amount that the page may show, such as €20. Without it, the page may show none.")
    @Length(1, 200)
    val upTo: String? = null,
) {
    internal fun covers(touch: Commitment) = isAt(touch.place) && isOn(touch.control) && allows(touch.amounts)

    private fun isAt(place: Scope): Boolean {
        val host = place.site ?: return app != null && place.isApp(app)
        return site != null && bareHost(host) == bareHost(site)
    }

    /** "Pay" is also "Pay €12.50", whose amount is held against [upTo]. */
    private fun isOn(label: String) = comparable(label) == comparable(control) ||
        withoutPrice(label)?.let { it == (withoutPrice(control) ?: comparable(control)) } == true

    /** Where a limit was set and no amount can be read, the price may be any. */
    private fun allows(amounts: List<Money>): Boolean {
        val limits = upTo?.let { amountsIn(it) } ?: return amounts.isEmpty()
        fun Money.fits(limit: Money) =
            (currency == limit.currency || currency == Money.NO_CURRENCY) && amount.absoluteValue <= limit.amount
        val showsCurrency = amounts.any { shown -> limits.any { it.currency == shown.currency } }
        return showsCurrency && amounts.all { shown -> limits.any { shown.fits(it) } }
    }

    internal fun check(place: Place) {
        if ((app == null) == (site == null)) reject(place, "needs either app or site", RuleMistakes.appOrSite)
        if (site?.any { it == '/' || it.isWhitespace() } == true) {
            reject(place + "site", "must be a host, such as shop.example", RuleMistakes.host)
        }
        if (upTo != null && amountsIn(upTo).isEmpty()) {
            val complaint = "must be an amount with its currency as the page writes it, such as €20 or 20 CHF"
            reject(place + "upTo", complaint, RuleMistakes.amount)
        }
    }

    fun inWords(): Words {
        val what = "control" to if (control.isBlank()) words("rule_unnamed", "any unnamed control") else quoted(control)
        val where = "place" to (site ?: quoted(app.orEmpty()))
        if (upTo == null) return words("rule_touch", "{control} in {place}, where no amount shows", what, where)
        return words("rule_touch_up_to", "{control} in {place}, for up to {amount}", what, where, "amount" to upTo)
    }
}

/** The narrowest approval of this touch. */
internal fun Commitment.forRule(): RuleCommitment {
    val largest = amounts.groupBy { it.currency }.map { (currency, same) ->
        "${asPrice(same.maxOf { it.amount.absoluteValue })} $currency"
    }
    return RuleCommitment(
        app = place.id.takeIf { place.site == null },
        site = place.site,
        control = control,
        upTo = largest.joinToString(" or ").ifEmpty { null },
    )
}

private fun asPrice(amount: Double): String {
    // Less a trace, since 19.99 is held as a little more.
    val cents = ceil(amount * 100 - 1e-4).toLong()
    return if (cents % 100 == 0L) "${cents / 100}" else "${cents / 100}.${"${cents % 100}".padStart(2, '0')}"
}

internal fun Scope.isApp(name: String) = id == name.trim() || comparable(label) == comparable(name)

private fun bareHost(host: String) = host.lowercase().removePrefix("www.")

/** Null unless its one number is a price. Any other number may say who gets the money. */
private fun withoutPrice(label: String): String? {
    val price = amountsIn(label).singleOrNull()?.takeIf { NUMBER.findAll(label).count() == 1 } ?: return null
    return comparable(label.replace(NUMBER, " ").replace(price.currency, " ").replace(SIGNS, " "))
}

private val NUMBER = Regex("""\p{Nd}++(?:[.,'\u00A0\u202F ]\p{Nd}++)*+""")
private val SIGNS = Regex("""[\p{Sc}():·]""")
