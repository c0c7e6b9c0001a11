package dev.handset.capability

import dev.handset.policy.Topic
import dev.handset.schema.Form
import dev.handset.schema.Written
import dev.handset.schema.find
import dev.handset.words.Words
import kotlinx.serialization.SerialInfo
import kotlinx.serialization.descriptors.SerialDescriptor
import kotlinx.serialization.json.JsonElement

/** What rules, forecasts, the policy and exports know of a tool. None of them goes by its name. */
data class ToolFacts(
    /** What a yes to any call of it covers. A tool that works in an app or a folder names that in its [Plan]. */
    val topic: Topic? = null,
    /** Why a dangerous tool asks each time, if it is not that its work cannot be undone. */
    val danger: Words? = null,
    /** A group whose work it does too, so that it is off wherever that one is. */
    val alsoOf: Group? = null,
    /** It sets one thing to a value, so that two rules can fight over it. */
    val setsValue: Boolean = false,
    /** Its arguments do not say whom or what it reaches, so its card waits for the permission to look. */
    val cardNeedsPlan: Boolean = false,
    val causes: Set<Consequence> = emptySet(),
    /** It shows only text that the model cannot have written, as it can a file or a field. */
    val showsOnlyOthersText: Boolean = false,
    val effect: RepeatableEffect? = null,
    /** Whether two spellings of its [Meaning.Person] argument reach the same person, so that a pin covers both. */
    val isSamePerson: ((String, String) -> Boolean)? = null,
    /** Arguments of which each call has one, though its schema cannot require any. */
    val needsOneOf: List<String> = emptyList(),
    /** The kind of thing that it changes, by which an undo finds the way back. */
    val restores: Restorable<*>? = null,
    /** The [ToolResult.parts] that a rule's later steps can use. */
    val gives: List<String> = emptyList(),
    /** By name. [tool] fills this in from each argument's [Means]. */
    val arguments: Map<String, Meaning> = emptyMap(),
    /** The same from each argument's [Written]. */
    val forms: Map<String, Form> = emptyMap(),
) {
    /** The arguments that say what a call acts on. */
    val targets: Set<String> get() = arguments.filterValues { it.namesTarget }.keys

    fun argumentsThatMean(vararg meanings: Meaning): Set<String> = arguments.filterValues { it in meanings }.keys
}

/** What a call may bring about that can fire a rule. */
enum class Consequence { WifiChange, BluetoothChange, AppInFront, NotificationPosted }

/**
 * The effect of a call that works on any phone, so that an exported scenario makes it again. [kind] is what the
 * simulated phone calls it. With [fields] the scenario expects exactly that effect, and without them it only allows it.
 * The arguments [ofThatPhone] name what another phone does not have, and are left out.
 */
class RepeatableEffect(
    val kind: String,
    val ofThatPhone: Set<String> = emptySet(),
    val fields: ((args: JsonElement) -> Map<String, String>)? = null,
)

/** What an argument says of a call. One that [namesTarget] says what the call acts on. */
enum class Meaning(val namesTarget: Boolean = true) {
    /** A file or a folder, or a list of them. */
    Path,
    Url,

    /** Whom it reaches, or reads about. */
    Person,

    /** An app's name or package. */
    App,

    /** The text by which an element of the screen is found. */
    Label,

    /** What a shell or another app is told to do. */
    Command,

    /** Names something that is another thing in each run. */
    Id,

    /** Which thing is set, for a tool that can set several. */
    Setting,

    /** Where or how the screen is touched, which says nothing of what is there. */
    Gesture(namesTarget = false),

    /** Goes into a field, which may be one for a password. */
    TypedText(namesTarget = false),

    /** Makes the call do more to its target than it would without, as `overwrite` does. */
    Widening(namesTarget = false),
}

@SerialInfo
@Target(AnnotationTarget.PROPERTY)
annotation class Means(val meaning: Meaning)

@PublishedApi
internal fun ToolFacts.withArgumentsOf(type: SerialDescriptor) = copy(
    arguments = type.annotated<Means>().mapValues { it.value.meaning },
    forms = type.annotated<Written>().mapValues { it.value.form },
)

private inline fun <reified T : Any> SerialDescriptor.annotated(): Map<String, T> = (0..<elementsCount)
    .mapNotNull { index -> getElementAnnotations(index).find<T>()?.let { getElementName(index) to it } }.toMap()
