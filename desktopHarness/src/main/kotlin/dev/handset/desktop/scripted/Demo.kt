package dev.handset.desktop.scripted

import dev.handset.provider.Model
import dev.handset.provider.ModelChoice
import dev.handset.provider.Price
import dev.handset.provider.Provider
import dev.handset.provider.Vendor
import dev.handset.session.Settings

/** What answers when no model is set up. The tools, approvals and phone are real, and only the model is a script. */
object Demo {
    private class Script(val prompt: String, val step: (results: List<String>) -> ModelReply)

    private const val QUIET_NIGHTS = """{"name":"Quiet nights","trigger":{"type":"daily","time":"22:30"},""" +
        """"action":{"steps":[{"tool":"volume_set","args":{"stream":"ring","percent":0}}]}}"""

    private val scripts = listOf(
        Script("Text Sam that I'm running late", ::textSam),
        oneCall("What's my battery at?", "device_status", "{}") { status ->
            status.lines().first { it.startsWith("Battery") }
        },
        oneCall("Any new messages?", "sms_read", "{}") { it.substringAfter('\n') },
        oneCall("Set an alarm for 7:30", "alarm_set", """{"time":"07:30"}"""),
        oneCall("Mute the media volume", "volume_set", """{"stream":"media","percent":0}"""),
        Script("Turn on Bluetooth in Settings", ::tapThroughSettings),
        oneCall("Silence the ringer every night at 22:30", "rule_create", QUIET_NIGHTS) { "It is saved." },
        oneCall(
            "What's in my Download folder?",
            "bash",
            """{"command":"ls /sdcard/Download","description":"List downloads"}""",
        ),
    )

    val CHOICE = ModelChoice(Provider.DEMO_ID, model = "scripted")
    val prompts = scripts.map { it.prompt }
    val knownPrompts = scripts.joinToString("\n") { "  ${it.prompt}" }

    val introduction =
        "No API key is set, so this is a demo: the model is scripted, not an AI. It knows these prompts:\n" +
            "$knownPrompts\nFor a real model, set DEEPSEEK_API_KEY, or pass --base-url and --model. " +
            "Or sign in to DeepSeek with: handset account sign-in"

    fun addedTo(settings: Settings, server: ScriptedModel) = settings.withProvider(
        Provider(CHOICE.provider, Vendor.Custom, server.baseUrl, listOf(Model(CHOICE.model, price = Price.FREE))),
    )

    fun reply(request: ModelRequest): ModelReply {
        val script = scripts.find { essence(it.prompt) == essence(request.prompts.lastOrNull().orEmpty()) }
            ?: return ModelReply.Say(
                "This demo is scripted and has no script for that. It knows these prompts:\n$knownPrompts",
            )
        val failure = request.results.find { it.startsWith("Error: ") }?.removePrefix("Error: ")
        return failure?.let { ModelReply.Say("That did not happen. ${it.substringBefore(" Do not try")}") }
            ?: script.step(request.results)
    }

    private fun textSam(results: List<String>): ModelReply {
        val found = results.firstOrNull() ?: return ModelReply.CallTool("contacts_search", """{"query":"Sam"}""")
        val number = Regex("""": (\+?[\d ()-]+)""").find(found)?.groupValues?.get(1)
            ?: return ModelReply.Say("This phone has no number for Sam.")
        return results.getOrNull(1)?.let { ModelReply.Say(it) }
            ?: ModelReply.CallTool("sms_send", """{"to":"$number","text":"I'm running late."}""")
    }

    private fun tapThroughSettings(results: List<String>): ModelReply = listOf(
        ModelReply.CallTool("app_launch", """{"app":"Settings"}"""),
        ModelReply.CallTool("screen_tap", """{"text":"Connected devices"}"""),
        ModelReply.CallTool("screen_tap", """{"text":"Bluetooth"}"""),
    ).getOrNull(results.size) ?: ModelReply.Say("Bluetooth is ${if ("switch on" in results.last()) "on" else "off"}.")

    private fun oneCall(prompt: String, tool: String, arguments: String, answer: (String) -> String = { it }) =
        Script(prompt) { results ->
            results.firstOrNull()?.let { ModelReply.Say(answer(it)) }
                ?: ModelReply.CallTool(tool, arguments)
        }

    private fun essence(prompt: String) = prompt.lowercase().filter(Char::isLetterOrDigit)
}
