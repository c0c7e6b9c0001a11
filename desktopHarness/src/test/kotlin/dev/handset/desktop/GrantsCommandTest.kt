package dev.handset.desktop

import dev.handset.desktop.host.Home
import dev.handset.desktop.scripted.ModelReply
import dev.handset.policy.Scope
import dev.handset.policy.Topic
import dev.handset.schema.listAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import kotlinx.serialization.json.jsonArray
import kotlinx.serialization.json.jsonObject
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.time.Instant

class GrantsCommandTest : ProductTest() {
    private fun scopes() = handset("grants", "--json").json.jsonArray.map { it.textAt("scope") }

    @Test
    fun grantsAreListedAndWithdrawnOneByOneByConversationOrAll() {
        assertEquals("There are no grants.\n", handset("grants").out)
        assertFalse(home.exists())
        val hello = model { ModelReply.Say("Hello.") }
        for (id in listOf("trip", "shop")) hello.run("--session", id, prompt = "About the $id")
        Home(home.toOkioPath()).stores().use { stores ->
            val at = Instant.parse("2027-01-11T08:00:00Z")
            stores.grants.add(setOf(Scope.folder("/sdcard/a\n9  fake"), Topic.Alarms.scope), "trip", turn = null, at)
            stores.grants.add(setOf(Topic.Sound.scope), conversation = null, turn = null, at)
            stores.grants.add(setOf(Scope.app("com.shop", "Shop")), "shop", turn = 1, at)
        }
        assertEquals(
            listOf(
                "ID|COVERS|LASTS|CONVERSATION|TITLE",
                "3|changing the volumes, the ringer and Do Not Disturb|always",
                "4|using Shop|task|shop|About the shop",
                "1|changing the files in /sdcard/a 9|fake|conversation|trip|About the trip",
                "2|setting alarms and timers, and switching alarms off|conversation|trip|About the trip",
            ),
            handset("grants").out.trim().lines().map { it.replace(Regex(" {2,}"), "|") },
        )
        val shop = """[{"id":4,"kind":"app","scope":"com.shop","covers":"using Shop","lasts":"task",
            "session":"shop","title":"About the shop","givenAt":"2027-01-11T08:00:00Z"}]"""
        assertEquals(parseJson(shop), handset("grants", "--session", "shop", "--json").json)

        assertContains(handset("grants", "withdraw").complaint(2), "Say which")
        assertContains(handset("grants", "withdraw", "4", "7").complaint(2), "There is no grant \"7\"")
        assertContains(handset("grants", "withdraw", "3", "--session", "shop").complaint(2), "in the conversation")
        assertContains(handset("grants", "withdraw", "--session", "trap").complaint(2), "Did you mean \"trip\"?")
        assertEquals(4, scopes().size)

        assertEquals(parseJson(shop), handset("grants", "withdraw", "4", "--json").json.jsonObject["withdrawn"])
        assertContains(handset("grants", "withdraw", "--session", "trip").out, "setting alarms")
        assertEquals(listOf("sound"), scopes())
        assertEquals(1, handset("grants", "withdraw", "all", "--json").json.listAt("withdrawn").size)
        assertEquals(emptyList(), scopes())
    }

    @Test
    fun aWithdrawalByAnotherProcessHoldsInTheMiddleOfATask() {
        var withdrawal: Finished? = null
        val model = model { request ->
            val step = request.results.size
            if (step == 2) withdrawal = launched("grants", "withdraw", "all")
            val volume = ModelReply.CallTool("volume_set", """{"stream":"media","percent":${step * 20}}""")
            if (step < 3) volume else ModelReply.Say("Done.")
        }
        val run = model.run("--answer", "allow")
        assertContains(withdrawal?.out.orEmpty(), "changing the volumes")
        val cards = run.err.lines().filter { it.startsWith("? ") }
        assertEquals(listOf("0%", "40%"), cards.map { Regex("[0-9]+%").find(it)?.value }, run.err)
    }
}
