package dev.handset.ui.rules

import dev.handset.rules.StoredRule
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.conditions.inWords
import dev.handset.rules.inWords
import dev.handset.rules.triggersInWords
import dev.handset.ui.words.localized
import dev.handset.words.Words

/** When it fires, or else what is wrong with it. */
internal fun StoredRule.headline(): String = damage?.inWords()?.localized() ?: rule.triggersInWords().asLine()

internal fun Conditions.asLine(): String = inWords().joinToString(" · ") { it.asLine() }

/** The core words these as parts of a sentence. */
private fun Words.asLine() = localized().replaceFirstChar { it.uppercase() }
