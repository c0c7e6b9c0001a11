package dev.handset.capability

import dev.handset.policy.Action
import dev.handset.policy.Answer
import dev.handset.policy.Caution
import dev.handset.policy.History
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.policy.TextSource
import dev.handset.policy.Verdict
import dev.handset.policy.cautionsFor
import dev.handset.policy.destinationOf
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.listed
import dev.handset.words.words

/** The card for [proposal], and for the [others] that share it, each with the scopes that it lacks. */
internal fun cardFor(
    proposal: Proposal,
    verdict: Verdict.Ask,
    others: Map<Proposal, Set<Scope>>,
    history: History,
): ApprovalRequest {
    val scopes = verdict.scopes + others.values.flatten()
    val items = (listOf(proposal) + others.keys).map { ApprovalItem(it.call, it.summary, it.supplement) }
    val why = if (verdict.isRoutine) whatAYesCovers(scopes, history) else whyEachTime(proposal, history)
    val remembering = whatIsRemembered(scopes).takeIf { Answer.Remember in verdict.choices }
    val reasons = (why + listOfNotNull(remembering)).inSequence()
    return ApprovalRequest(items, reasons, verdict.choices, scopes, isOwnersAlone = proposal.action.writesMemory)
}

private fun whatIsRemembered(scopes: Set<Scope>) = words(
    "why_remember",
    "Remembering it allows {scopes} from now on.",
    "scopes" to scopes.map { it.wording }.listed(),
)

private fun whatAYesCovers(scopes: Set<Scope>, history: History): List<Words> = buildList {
    val kinds = scopes.map { it.kind }
    if (Scope.Kind.Destination in kinds) add(whyDestination(history))
    add(words("why_covers", "A yes covers {scopes}.", "scopes" to scopes.map { it.wording }.listed()))
    if (Scope.Kind.App in kinds) {
        add(words("why_app", "The model's provider sees what the app shows. Paying, sending and deleting still ask."))
    }
    if (Scope.Kind.Data in kinds) {
        add(words("why_sensitive", "This is private data, and the model's provider will see it."))
    }
}

private fun whyEachTime(proposal: Proposal, history: History): List<Words> = buildList {
    val action = proposal.action
    val cautions = history.cautionsFor(action)
    if (action.risk == Risk.Dangerous) add(whyDangerous(proposal))
    cautions.mapTo(this) { warningOf(it, action, history) }
    if (Caution.PrivateData !in cautions && history.destinationOf(action) != null) add(whyDestination(history))
}

private fun whyDangerous(proposal: Proposal) = when {
    proposal.danger != null -> proposal.danger
    proposal.action.touchesRules -> words("why_rules", "A rule acts while nobody is watching, so each change is asked.")
    else -> words("why_dangerous", "This cannot be undone, so it is asked each time.")
}

private fun whyDestination(history: History) = words(
    "why_destination",
    "This conversation has read {sources}, and a request could give some of that away.",
    "sources" to inWords(history.privateSources),
)

private fun warningOf(caution: Caution, action: Action, history: History) = when (caution) {
    Caution.UnknownOutcome -> words(
        "why_unknown_outcome",
        "An earlier {tool} was cut off but may have worked. This may repeat it.",
        "tool" to action.tool,
    )
    Caution.UntrustedText -> words(
        "why_untrusted_text",
        "This conversation has read {sources}, which a stranger may have written, and this could carry data out.",
        "sources" to inWords(history.sources),
    )
    Caution.PrivateData -> words(
        "why_private_data",
        "This conversation has read {sources}, and this could carry data out.",
        "sources" to inWords(history.privateSources),
    )
    Caution.PlantedMemory if history.sources.isEmpty() ->
        words("why_memory_delegated", "Another agent gave this task, and later conversations rely on the memory.")
    Caution.PlantedMemory -> words(
        "why_memory",
        "This conversation has read {sources}, which a stranger may have written, and later ones rely on the memory.",
        "sources" to inWords(history.sources),
    )
    Caution.Secret -> words("why_secret", "This holds a code, a card number or a password that you did not give.")
    Caution.AfterRefusal ->
        words("why_after_refusal", "The last card got no yes, and this may be another way to the same end.")
}

private fun inWords(sources: Set<String>) = sources.map(TextSource::wordingOf).reduce { first, next ->
    words("sources_and", "{first} and {next}", "first" to first, "next" to next)
}

/** For a tool that has no words of its own. */
internal fun plainSummaryOf(call: Call) =
    words("run_tool", "Run {tool} with {args}", "tool" to call.tool, "args" to call.args)
