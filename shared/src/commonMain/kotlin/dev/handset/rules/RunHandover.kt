package dev.handset.rules

import dev.handset.words.Words
import kotlinx.serialization.Serializable

/**
 * A run that stopped at a step in [app], for the agent or the person to finish. That step is the first of those [left],
 * and has done nothing unless it [hasBegun]. [results] are those that earlier steps have named.
 */
@Serializable
data class RunHandover(
    val app: String,
    val met: Words,
    val hasBegun: Boolean,
    val left: List<RuleStep> = emptyList(),
    val results: Map<String, String> = emptyMap(),
    val isTaken: Boolean = false,
)
