package dev.handset.capability

import dev.handset.policy.Commitment
import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.schema.InvalidValue
import dev.handset.schema.Mistakes
import dev.handset.schema.Place
import dev.handset.schema.Problem
import dev.handset.schema.decodeChecked
import dev.handset.schema.jsonSchemaOf
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.serializer
import kotlin.time.Duration.Companion.minutes

/**
 * What a call would do to the phone as it is now, and the way to do it. [summary] says so in plain words.
 * A plan that was allowed once acts only if its [subject] is still the one that was approved.
 */
data class Plan(
    val summary: Words,
    /** What a yes must cover, if that depends on the call. Otherwise it is the tool's [ToolFacts.topic]. */
    val scopes: Set<Scope>? = null,
    val commitment: Commitment? = null,
    /** Why this call is dangerous, though it is no touch and its tool may not be. */
    val danger: Words? = null,
    val subject: String = summary.english,
    val carries: Carried? = null,
    /** For a tool that changes memories only at times. */
    val writesMemory: Boolean = false,
    val supplement: CardSupplement? = null,
    /** The package of the app in which it sends, posts, follows or likes. */
    val pacedIn: String? = null,
    val act: suspend () -> ToolResult,
)

/** One call with checked arguments. [summary] is shown if there can be no [plan] yet, as on a locked phone. */
class PreparedCall(val summary: Words, val plan: suspend CallContext.() -> Plan)

/**
 * [needs] says what a call with these arguments cannot do without, and [mayNeed] what it needs only at times.
 * The arguments are null where they are not known yet.
 */
class Tool(
    val descriptor: ToolDescriptor,
    val reads: Reads?,
    val facts: ToolFacts,
    val needs: (args: JsonElement?) -> List<Need> = { emptyList() },
    val mayNeed: (args: JsonElement?) -> List<Need> = { emptyList() },
    private val bind: (JsonElement) -> PreparedCall,
) {
    internal val groups get() = listOfNotNull(descriptor.group, facts.alsoOf)

    fun needing(vararg needs: Need) = needing { needs.toList() }

    fun needing(needs: (args: JsonElement?) -> List<Need>) = Tool(descriptor, reads, facts, needs, mayNeed, bind)

    fun mayNeeding(mayNeed: (args: JsonElement?) -> List<Need>) = Tool(descriptor, reads, facts, needs, mayNeed, bind)

    /** The same tool, with something around its calls. */
    fun preparedBy(bind: (JsonElement) -> PreparedCall) = Tool(descriptor, reads, facts, needs, mayNeed, bind)

    /** Throws [ToolFailure] when the arguments are wrong, naming each field and why. */
    fun prepare(args: JsonElement): PreparedCall = try {
        bind(args)
    } catch (invalid: InvalidValue) {
        val message = "Invalid arguments for ${descriptor.name}: ${invalid.message}"
        val reason = words("failed_arguments", "The step has a wrong value: {why}", "why" to invalid.message.orEmpty())
        throw ToolFailure(ErrorCode.InvalidArgs, message, reason, invalid.problems)
    }
}

fun invalidArguments(message: String, reason: Words? = null): Nothing =
    throw ToolFailure(ErrorCode.InvalidArgs, message, reason)

/** For what the editor of rules can meet too. It shows [words] beside the [argument], or with none above them all. */
fun wrongArguments(message: String, words: Words, argument: String? = null, reason: Words? = null): Nothing {
    val problem = Problem(Place(listOfNotNull(argument)), words) { message }
    throw ToolFailure(ErrorCode.InvalidArgs, message, reason, listOf(problem))
}

fun blankArgument(name: String): Nothing = wrongArguments("$name must not be blank.", Mistakes.blank, name)

/** [message] is for the model. Give a [reason] for a person wherever a fixed step may meet it. */
fun failed(message: String, reason: Words? = null): Nothing = throw ToolFailure(ErrorCode.Failed, message, reason)

/** The [advice] is only for the model, and may name tools. */
fun failed(reason: Words, advice: String = ""): Nothing = failed("$reason $advice".trim(), reason)

fun invalidArguments(reason: Words, advice: String = ""): Nothing = invalidArguments("$reason $advice".trim(), reason)

@Serializable
class NoArguments

/**
 * Defines a tool. Its JSON Schema and its validation both come from [Args].
 * [summary] says in plain words what will happen. It runs before approval, so it may check but must not act.
 * [reads] is what its result shows the model, and [carries] what a call puts where another app can get it.
 */
inline fun <reified Args> tool(
    name: String,
    group: Group,
    risk: Risk,
    description: String,
    needsUnlock: Boolean = false,
    reads: Reads? = group.usuallyReads,
    facts: ToolFacts = ToolFacts(),
    noinline summary: (Args) -> Words,
    noinline carries: (Args) -> Carried? = { null },
    noinline run: suspend CallContext.(Args) -> ToolResult,
): Tool = plannedTool(name, group, risk, description, needsUnlock, reads, facts, summary) { args ->
    Plan(summary(args), carries = carries(args)) { run(args) }
}

/**
 * Defines a tool that must look at the phone to say what it will do.
 * [plan] only looks. It runs before approval, and again just before acting.
 */
inline fun <reified Args> plannedTool(
    name: String,
    group: Group,
    risk: Risk,
    description: String,
    needsUnlock: Boolean = false,
    reads: Reads? = group.usuallyReads,
    facts: ToolFacts = ToolFacts(),
    noinline summary: (Args) -> Words,
    noinline plan: suspend CallContext.(Args) -> Plan,
): Tool {
    val serializer = serializer<Args>()
    val budget = (if (needsUnlock) 15.minutes else 5.minutes).inWholeMilliseconds
    val schema = jsonSchemaOf(serializer.descriptor)
    val descriptor = ToolDescriptor(name, group, description, schema, risk, needsUnlock, budget)
    return Tool(descriptor, reads, facts.withArgumentsOf(serializer.descriptor)) { json ->
        val args = serializer.decodeChecked(json, whole = "The arguments")
        PreparedCall(summary(args)) { plan(args) }
    }
}
