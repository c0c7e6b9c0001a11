package dev.handset.rules

import dev.handset.device.ExpectedPage
import dev.handset.rules.conditions.Conditions
import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.schema.MayBeShort
import dev.handset.schema.OneKindOf
import dev.handset.schema.OnlyInFiles
import dev.handset.schema.SpeltOutElsewhere
import dev.handset.schema.Written
import kotlinx.serialization.KSerializer
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.SerializationException
import kotlinx.serialization.encoding.Decoder
import kotlinx.serialization.encoding.Encoder
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonEncoder
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.JsonTransformingSerializer
import kotlinx.serialization.json.jsonObject

/** A step as files and models write it: one flat object, whose keys say which kind it is. */
@Serializable
@OneKindOf("tool args? as? expect?", "wait", "if then else?", "undo", "ask as")
internal class StepForm(
    val tool: String? = null,
    val args: Arguments = emptyMap(),
    @Doc("The page that a step on the screen waits for, and without which it hands over.")
    @OnlyInFiles
    val expect: ExpectedPage? = null,
    @Doc("A prompt for one request to the model, with no tools. It costs tokens.")
    @Length(1, 8_000)
    val ask: String? = null,
    @SerialName("as")
    @Doc(
        "Names the result of tool or ask: {x} is its text. " +
            "A list also gives {x.count}, and location_get {x.latitude} and {x.longitude}.",
    )
    @Matches("[A-Za-z]\\w{0,29}", "one word of ASCII letters and digits, such as here")
    val resultName: String? = null,
    @Serializable(ShortWait::class) @MayBeShort val wait: WaitForm? = null,
    @SerialName("if") @Doc("As conditions.") @SpeltOutElsewhere val conditions: Conditions? = null,
    @Doc("Steps.") val then: List<RuleStep>? = null,
    @SerialName("else") val otherwise: List<RuleStep>? = null,
    @Doc("Puts back what this run changed, once no later run needs it.") val undo: Boolean = false,
) {
    fun toStep(): RuleStep = when {
        tool != null -> CallStep(tool, args, resultName, expect)
        wait != null -> WaitStep(wait.span, wait.until)
        ask != null && resultName != null -> AskStep(ask, resultName)
        undo -> UndoStep
        conditions != null && then != null -> IfStep(conditions, then, otherwise.orEmpty())
        else -> throw SerializationException("A step is of no known kind.")
    }
}

@Serializable
@OneKindOf("for", "until")
internal class WaitForm(
    @SerialName("for") @Doc("Such as 10m.") @Written(Form.Span) val span: String? = null,
    @Doc("The next 07:00, or such as {trigger.end}.") val until: String? = null,
)

internal object ShortWait : JsonTransformingSerializer<WaitForm>(WaitForm.serializer()) {
    override fun transformDeserialize(element: JsonElement) =
        if (element is JsonPrimitive) JsonObject(mapOf("for" to element)) else element

    override fun transformSerialize(element: JsonElement) = element.jsonObject["for"] ?: element
}

object StepSerializer : KSerializer<RuleStep> {
    override val descriptor get() = StepForm.serializer().descriptor

    override fun deserialize(decoder: Decoder) = StepForm.serializer().deserialize(decoder).toStep()

    /** Never with defaults, which would be the keys of every other kind. */
    override fun serialize(encoder: Encoder, value: RuleStep) =
        (encoder as JsonEncoder).encodeJsonElement(Json.encodeToJsonElement(StepForm.serializer(), value.toForm()))
}

private fun RuleStep.toForm() = when (this) {
    is CallStep -> StepForm(tool, args, expect, resultName = resultName)
    is WaitStep -> StepForm(wait = WaitForm(span, until))
    is IfStep -> StepForm(conditions = conditions, then = then, otherwise = otherwise.ifEmpty { null })
    is AskStep -> StepForm(ask = prompt, resultName = resultName)
    UndoStep -> StepForm(undo = true)
}
