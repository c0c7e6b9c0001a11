package dev.handset.ui.words

/**
 * The command line, the files and the model say "rule", and speak of pins and grants. The screens say "automation",
 * and have these in place of the core's English.
 */
internal val SCREEN_ENGLISH = mapOf(
    "backup_part_rules" to "the automations",
    "backup_rule_password" to "Left out: a password in automation {id}, which is switched off.",
    "backup_runs" to "the search for passwords in the automations' runs",
    "damaged_rule_unchanged" to "Automation {id} is damaged, so it can only be exported or deleted: {cause}",
    "data_empty" to "{placeholder} is empty, so the step has no {argument}.",
    "data_widens" to "{placeholder} would make the step's {argument} lead elsewhere.",
    "doubt_off_limits" to "{app} is off limits, so nothing that comes to it sets an automation off.",
    "engine_private" to "It reaches Handset's own data: conversations, keys or automations.",
    "gap_destination" to "Whoever sets it off chooses where {tool} goes, which must be fixed.",
    "preview_conflicts" to "With your other automations",
    "refused_arguments" to "{tool} is allowed, but not in this way.",
    "refused_commitment" to "This may pay, send or delete, and it is not allowed for this app, control and amount.",
    "refused_memory" to "An automation cannot save or forget memories.",
    "refused_outflow" to "{tool} could carry data out to a place that is not allowed, so it was not done.",
    "refused_rules" to "An automation cannot read or change automations, or take back other tasks.",
    "refused_ungranted" to "{tool} is not allowed, so it was not done.",
    "refused_unpinned" to "{tool} is dangerous, and the automation does not fix what it acts on.",
    "refused_widened" to "{tool} would reach beyond what is allowed.",
    "repair_rules" to "automations",
    "repair_runs" to "records of automations' runs",
    "rule_restored" to "Automation {id}: {why}",
    "run_budget" to "It reached its budget of {tokens} tokens in 24 hours.",
    "run_not_granted" to "It tried something that it is not allowed to do.",
    "run_paused" to "It is paused until you grant what it needs.",
    "run_stopped" to "It was stopped, because the automation was changed or Handset closed.",
    "shortfall_refused" to "Its last run was not allowed to do this: {grants}.",
    "why_rules" to "An automation acts while nobody is watching, so each change is asked.",
)
