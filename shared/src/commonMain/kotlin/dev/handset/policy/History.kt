package dev.handset.policy

import kotlinx.serialization.Serializable

/**
 * What a result shows the model. [source] is set if strangers may have written it, and completes "has read …".
 * [about] does the same for private data that they cannot have written.
 */
@Serializable
data class Reads(val source: String? = null, val private: Boolean, val about: String? = null) {
    constructor(source: TextSource, private: Boolean) : this(source.wording.english, private)

    companion object {
        fun usersOwn(data: TextSource) = Reads(source = null, private = true, about = data.wording.english)
    }
}

/** What has happened in a conversation that narrows what may run unasked. */
data class History(
    /** Where it has read strangers' text. */
    val sources: Set<String> = emptySet(),
    /** Where it has read private data. */
    val privateSources: Set<String> = emptySet(),
    /** Tools with a call whose outcome is unknown. */
    val unsettled: Set<String> = emptySet(),
    /** Set once the record of some effect is lost, which may have been of any tool but these. */
    val allowedSinceLostIntent: Set<String>? = null,
    /** Whether the last card of this turn got a no, or no answer. */
    val wasRefused: Boolean = false,
    /** Whether one of the cards since the last yes was for reading private data. */
    val wasRefusedData: Boolean = false,
    /** Whether another agent has given it a task. Nobody knows what that agent has read. */
    val wasDelegated: Boolean = false,
) {
    val hasReadPrivate get() = privateSources.isNotEmpty()

    fun withoutRefusals() = copy(wasRefused = false, wasRefusedData = false)

    fun isUnsettled(tool: String) =
        tool in unsettled || (allowedSinceLostIntent != null && tool !in allowedSinceLostIntent)

    operator fun plus(reads: Reads): History {
        val private = (reads.about ?: reads.source ?: TextSource.PrivateData.wording.english).takeIf { reads.private }
        return copy(
            sources = sources + listOfNotNull(reads.source),
            privateSources = privateSources + listOfNotNull(private),
        )
    }
}

/** How a call could carry data out, and the [destination] if that is known. */
data class Outflow(val payload: Payload, val destination: Scope? = null) {
    enum class Payload {
        /** It says no more than that the model chose it, as a link on a page does. */
        Choice,

        /** An address, or text for a page, that the model wrote. */
        MadeUp,

        /** A code, a card number or a password that the user did not give. */
        Secret,

        /** Handset cannot tell what it sends or does. */
        Anything,
    }
}

/** A reason to ask each time, which no grant and no preset overrides. */
enum class Caution { UnknownOutcome, UntrustedText, PrivateData, Secret, AfterRefusal, PlantedMemory }

fun History.cautionsFor(action: Action): List<Caution> = buildList {
    if (action.risk.hasEffect && isUnsettled(action.tool)) add(Caution.UnknownOutcome)
    action.outflow?.let(::cautionAbout)?.let(::add)
    if (action.writesMemory && (sources.isNotEmpty() || wasDelegated)) add(Caution.PlantedMemory)
    val changes = action.risk.hasEffect && action.risk != Risk.WorkspaceWrite
    if ((wasRefused && changes) || (wasRefusedData && action.readsPrivate)) add(Caution.AfterRefusal)
}

private fun History.cautionAbout(outflow: Outflow): Caution? = when (outflow.payload) {
    Outflow.Payload.Choice -> null
    Outflow.Payload.MadeUp -> Caution.PrivateData.takeIf { hasReadPrivate }
    Outflow.Payload.Secret -> Caution.Secret
    Outflow.Payload.Anything -> when {
        sources.isNotEmpty() -> Caution.UntrustedText
        else -> Caution.PrivateData.takeIf { hasReadPrivate && outflow.destination == null }
    }
}

/** The destination that needs a yes before [action] may run. None does until private data has been read. */
fun History.destinationOf(action: Action): Scope? = action.outflow?.destination?.takeIf { hasReadPrivate }
