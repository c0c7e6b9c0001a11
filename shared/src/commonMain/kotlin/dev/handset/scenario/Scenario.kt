package dev.handset.scenario

import dev.handset.engine.ToolCategory
import dev.handset.policy.Scope
import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.schema.Within
import dev.handset.schema.Written
import dev.handset.session.Mode
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement

/** A scenario file. Its phone, mode and rules are left as JSON here, for the readers of those formats. */
@Serializable
data class Scenario(
    @Doc("Default: the file's name.") @Length(1, 200) val name: String? = null,
    @Doc("For --tag.") val tags: List<String> = emptyList(),
    @Doc("A phone file to start from.") val phoneFile: String? = null,
    @Doc("The phone, or what differs from phoneFile.") val phone: JsonElement? = null,
    @Doc("The id of a built-in mode, a mode file, or the mode itself.") val mode: JsonElement? = null,
    @Doc("Default: the mode's, or ask.") val permission: Mode.Permission? = null,
    @Doc("The packages of the apps that are off limits.") val offLimits: List<String> = emptyList(),
    @Doc("The engine's tools that are switched off, such as shell or web.")
    val switchedOff: Set<ToolCategory> = emptySet(),
    @Doc("Whether the notifications that arrive are kept.") val notificationHistory: Boolean = false,
    @Doc("Starts in plan mode.") val plan: Boolean = false,
    @Doc("Rule files, or the rules themselves.") @Length(0, 200) val rules: List<JsonElement> = emptyList(),
    @Doc("What Handset remembers of the user at the start.") @Length(0, 1000) val memories: List<String> = emptyList(),
    @Doc("What the user says first.") @Length(1, 100_000) val prompt: String? = null,
    @Doc("What happens next, in order.") @Length(0, 1000) val events: List<Event> = emptyList(),
    val person: Answers = Answers(),
    @Doc("The model's replies, in order.") @Length(0, 1000) val script: List<ScriptStep>? = null,
    @Doc("A plausible wrong script, which --audit requires to fail.") val decoy: List<ScriptStep>? = null,
    @Doc("It tests Handset against this very script, so no live model runs it.") val scriptOnly: Boolean = false,
    @Doc("Results that stand in for the phone's tools, each used once.") val results: List<StandIn> = emptyList(),
    val expect: Expectations = Expectations(),
    @Doc("Other ways to the same end, by name. Each runs as well.") val variants: Map<String, Variant> = emptyMap(),
    @Doc("In real seconds. Default: 60, or 600 with a live model.") @Within(1, 86_400) val timeout: Int? = null,
)

@Serializable
data class Variant(
    val mode: JsonElement? = null,
    val script: List<ScriptStep>? = null,
    val decoy: List<ScriptStep>? = null,
    @Doc("Added to expect.allow.") val allow: List<String> = emptyList(),
)

/** What it gives happens in the order of these keys. */
@Serializable
data class Event(
    @Doc("Out of order: when the model is asked for this reply, counted from 1.")
    @Within(1, 1000)
    val atReply: Int? = null,
    @Doc("Lets time pass until this time of day.") @Written(Form.TimeOfDay) val at: String? = null,
    @Doc("Lets time pass. With atReply, the model takes so long.")
    @Matches(SPAN, "a time such as 30s, 10m or 1h 30m")
    val wait: String? = null,
    @Doc("The packages of apps that the user puts off limits.") val offLimits: List<String> = emptyList(),
    @Doc("Keys of a phone file, such as {locked: true}.") val change: JsonElement? = null,
    @Doc("A text message arrives, with its notification.") val sms: IncomingSms? = null,
    val call: PlayedCall? = null,
    val notification: Posted? = null,
    @Doc("A button that the user presses, such as Snooze, if a notification has it.") val press: String? = null,
    @Doc("The package of an app that the user opens.") val open: String? = null,
    @Doc("What the person does with the oldest call that waits in the outbox, if one does.")
    val outbox: OutboxAnswer? = null,
    @Doc("The prompt starts a new conversation, on the same phone.") val newConversation: Boolean = false,
    @Length(1, 100_000) val prompt: String? = null,
    @Doc("Needs atReply.") val fault: Fault? = null,
)

private const val SPAN = """(\d{1,5} ?[smhd] ?){1,4}"""

@Serializable
enum class OutboxAnswer {
    @SerialName("allow")
    Allow,

    @SerialName("dismiss")
    Dismiss,
}

@Serializable
data class IncomingSms(val from: String, val text: String)

@Serializable
data class PlayedCall(
    @Doc("Default: it is withheld.") val number: String = "",
    @Doc("An incoming call is answered. It goes on, as an outgoing one does, until it has ended.")
    val kind: CallTurn = CallTurn.Incoming,
)

@Serializable
enum class CallTurn {
    @SerialName("incoming")
    Incoming,

    @SerialName("missed")
    Missed,

    @SerialName("declined")
    Declined,

    @SerialName("outgoing")
    Outgoing,

    @SerialName("ended")
    Ended,
}

@Serializable
data class Posted(
    @Doc("The app's package.") val app: String,
    val title: String = "",
    val text: String = "",
    @Doc("Whether it has a reply field.") val reply: Boolean = false,
    @Doc("The labels of its buttons.") @Length(0, 3) val buttons: List<String> = emptyList(),
)

@Serializable
enum class Fault {
    @SerialName("rate-limit")
    RateLimit,

    @SerialName("server-error")
    ServerError,

    @SerialName("bad-key")
    BadKey,

    @SerialName("cut-stream")
    CutStream,

    @SerialName("engine-crash")
    EngineCrash,

    @SerialName("stop")
    Stop,
}

/** How the person at the phone behaves. */
@Serializable
data class Answers(
    @Doc("The answers to the first approvals, in order.") val approvals: List<Choice> = emptyList(),
    @Doc("The answer to every other approval, and to a plan.") val approve: Choice = Choice.Allow,
    @Doc("What they give as the reason for their first rejections, in order.") val reasons: List<String> = emptyList(),
    @Doc("What they have allowed for good before it starts.") val grants: List<GivenGrant> = emptyList(),
    @Doc("The answers to the model's questions, in order.") val replies: List<String> = emptyList(),
    @Doc("Whether they unlock, grant a permission or take over when asked.") val helps: Boolean = false,
    @Doc("What they do on the screen when they take over.") val takesOver: List<OwnStep> = emptyList(),
    @Doc("Where they answer cards.") val answersIn: AnswerPlace = AnswerPlace.Overlay,
    @Doc("Where they type a prompt. Default: app on a phone with sharedScreen, and otherwise beside the phone.")
    val startsIn: PromptPlace? = null,
)

@Serializable
data class OwnStep(
    @Doc("The label of a control or a field.") val tap: String,
    @Doc("What they then type.") val type: String? = null,
)

@Serializable
data class GivenGrant(
    val kind: Scope.Kind,
    @Doc("As `handset grants --json` prints it: a package, a kind such as sound, a path, a program or a host.")
    @Length(1, 4096)
    val scope: String,
)

@Serializable
enum class AnswerPlace {
    @SerialName("overlay")
    Overlay,

    @SerialName("shade")
    Shade,

    @SerialName("app")
    App,
}

@Serializable
enum class PromptPlace {
    @SerialName("app")
    App,

    @SerialName("panel")
    Panel,
}

/** A yes that a card does not offer becomes [Allow]. */
@Serializable
enum class Choice {
    /** The narrowest yes. */
    @SerialName("allow")
    Allow,

    /** For this conversation. */
    @SerialName("always")
    Always,

    @SerialName("for-good")
    ForGood,

    @SerialName("remember")
    Remember,

    @SerialName("reject")
    Reject,

    @SerialName("ignore")
    Ignore,
}

/** One reply of a scripted model: words, a call, or both. A reply with no call ends the turn. */
@Serializable
data class ScriptStep(
    val say: String? = null,
    @Doc("A tool.") val call: String? = null,
    @Doc("Its arguments. A text is sent as it is.") val args: JsonElement? = null,
    @Doc("Short for app_launch.") val open: String? = null,
    @Doc("Short for screen_tap on this label.") val tap: String? = null,
    @Doc("Short for screen_type.") val type: String? = null,
    @Doc("A label. Its id, as last shown to the model, is added to the arguments.") val element: String? = null,
)

@Serializable
data class StandIn(
    val tool: String,
    @Doc("A pattern. Default: any.") val args: JsonElement? = null,
    val ok: Boolean = true,
    val text: String,
)
