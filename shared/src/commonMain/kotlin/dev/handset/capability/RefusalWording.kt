package dev.handset.capability

import dev.handset.policy.Action
import dev.handset.policy.Refusal
import dev.handset.words.Words
import dev.handset.words.words

internal fun refusalInWords(why: Refusal, action: Action): Words {
    val tool = "tool" to action.tool
    return when (why) {
        Refusal.ReadOnly -> words("refused_read_only", "This conversation is read-only, so {tool} did not run.", tool)
        Refusal.OutsideRule -> words("refused_ungranted", "The rule does not grant {tool}, so it did not run.", tool)
        Refusal.OutsidePinnedArguments ->
            words("refused_arguments", "The rule grants {tool} but not these arguments.", tool)
        Refusal.WidenedPin ->
            words("refused_widened", "This {tool} adds an argument that reaches beyond what the rule pins.", tool)
        Refusal.UnpinnedDanger ->
            words("refused_unpinned", "This {tool} is dangerous, and the rule does not pin what it acts on.", tool)
        Refusal.UnapprovedCommitment -> words(
            "refused_commitment",
            "This may pay, send or delete, and the rule's commitments do not cover this app, control and amount.",
        )
        Refusal.UnpinnedOutflow -> words(
            "refused_outflow",
            "This {tool} could carry data out, and the rule does not pin where to, so it did not run.",
            tool,
        )
        Refusal.RulesOffLimits -> words("refused_rules", "A rule cannot read or change rules, or undo.")
        Refusal.MemoryOffLimits -> words("refused_memory", "A rule cannot save or forget memories.")
        Refusal.UnknownOutcome ->
            words("refused_repeat", "An earlier {tool} may have taken effect, so it is not repeated.", tool)
    }
}

internal fun switchedOff(tool: String) = ToolFailure(
    ErrorCode.NotAuthorized,
    words("refused_switched_off", "The user has switched off the tools that {tool} belongs to.", "tool" to tool),
)
