package dev.handset.ui.rules.editor

import dev.handset.rules.editing.RuleDraft
import dev.handset.rules.editing.text
import dev.handset.ui.state.Destination
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.days

private val FILE = """
    name: 晚安 / Night
    trigger: {type: daily, time: "22:30"}
    action:
      steps:
        - {tool: sms_send, args: {to: "+15550100", text: Good night}}
""".trimIndent()

class RuleFilesTest : EditorBench() {
    private fun isTaken(name: String, text: String) =
        editors.take(listOf(folder.resolve(name).apply { writeText(text) }.toOkioPath())).also { pass() }

    @Test
    fun aFileIsOnlyShownUntilThePersonSavesIt() {
        assertTrue(isTaken("document", FILE))
        assertEquals(ruleOf(FILE), state.review?.rule)
        pass(2.days)
        back()
        assertEquals(emptyList(), stored)
        assertEquals(emptyList(), sandbox.phone.effects)
        assertEquals(listOf<Destination>(Destination.Rules), places)
    }

    @Test
    fun aSharedRuleWarnsOfItsNumberAndComesBackTheSame() {
        core.rules.save(ruleOf(FILE))
        send(DraftsEvent.ShareRule("r1"))
        assertEquals(listOf("phone numbers"), editors.pendingShare.value?.holds?.map { it.english })
        send(DraftsEvent.AnswerSharing(isAllowed = false))
        assertEquals(emptyList(), shared)
        send(DraftsEvent.ShareRule("r1"))
        send(DraftsEvent.AnswerSharing(isAllowed = true))
        assertEquals("晚安 Night.handset.yaml", shared.single().name)
        onPhone("")
        pick(shared.single().readBytes())
        save()
        assertEquals(listOf(ruleOf(FILE)), stored)
    }

    @Test
    fun whatIsPersonalIsNamedAndTheRestIsSharedAtOnce() {
        val cases = mapOf(
            "trigger: {type: once, at: 2027-03-01T08:00}, tokenBudget: 5000000" to "",
            "trigger: {type: area, latitude: 52.5200066, longitude: 13.404954}" to "places",
            "trigger: {type: boot}, conditions: {not: {ssid: Home}, from: '8:00'}" to "names of networks or devices",
            "trigger: {type: sms, from: Mum}" to "names or email addresses",
        )
        for ((keys, holds) in cases) {
            send(
                DraftsEvent.ShareRule(
                    core.rules.save(ruleOf("{name: A${stored.size}, $keys, action: {agent: Go}}")).id,
                ),
            )
            assertEquals(holds, editors.pendingShare.value?.holds.orEmpty().joinToString(), keys)
        }
        assertEquals(listOf("A0.handset.yaml"), shared.map { it.name })
    }

    @Test
    fun aNameThatIsTakenGetsANumberUnlessThePersonReplacesThatRule() {
        val old = core.rules.save(ruleOf(FILE.replace("22:30", "21:00"))).rule
        pick(FILE.toByteArray())
        save()
        assertEquals(listOf(old, ruleOf(FILE).copy(name = "${old.name} (2)")), stored)
        pick(FILE.toByteArray())
        send(EditorEvent.ReplaceNamesake)
        assertEquals(old, state.review?.before)
        assertEquals(old, stored.first())
        save()
        assertEquals(ruleOf(FILE), stored.first())
    }

    @Test
    fun filesAreReadAsPeopleSaveThem() {
        val variants = listOf(
            "\uFEFF$FILE".toByteArray(),
            FILE.replace("\n", "\r\n").toByteArray(),
            "\uFEFF$FILE".toByteArray(Charsets.UTF_16LE),
            "# Mine\n---\n$FILE\n\n".toByteArray(),
            "${RuleDraft.of(ruleOf(FILE)).json}".toByteArray(),
        )
        for (bytes in variants) {
            assertTrue(editors.take(listOf(folder.resolve("rule.yaml.txt").apply { writeBytes(bytes) }.toOkioPath())))
            pass()
            assertEquals(ruleOf(FILE), state.review?.rule)
        }
    }

    @Test
    fun aBadFileIsNamedWithItsLineAndOneThatAFormCanMendOpensThere() {
        pick(FILE.replace("time:", "tme:").toByteArray())
        assertContains(
            work.problem.value.orEmpty(),
            "rule.yaml cannot be read as an automation. Line 2: There is no key \"tme\"",
        )
        pick(byteArrayOf(-119, 80, 78, 71, 0, 1), name = "photo.png")
        assertEquals("photo.png is not an automation, since it is not text.", work.problem.value)
        assertEquals(listOf<Destination>(Destination.Rules), places)

        pick(FILE.replace("+15550100", "YOUR NUMBER").toByteArray())
        assertNull(state.review)
        assertNotNull(state.problems[input("Recipient").place])
    }

    @Test
    fun otherFilesAreLeftForAConversation() {
        assertFalse(isTaken("list.txt", "Milk"))
        assertFalse(isTaken("notes.md", "Try this: it works: well\n\n$FILE"))
        assertFalse(
            isTaken("lights.yaml", "alias: Lights\ntrigger: [{platform: sun}]\naction: [{service: on, name: a}]"),
        )
        assertFalse(editors.take(List(2) { folder.resolve("$it.yaml").apply { writeText(FILE) }.toOkioPath() }))
    }
}
