package dev.handset.tools.browser

import dev.handset.capability.CallContext
import dev.handset.capability.Carried
import dev.handset.capability.Content
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.NoArguments
import dev.handset.capability.Plan
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.capability.tool
import dev.handset.capability.wrongArguments
import dev.handset.device.BrowserPort
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.schema.Within
import dev.handset.tools.judging.COMMITS_DOC
import dev.handset.tools.judging.dangerOfLinks
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

fun browserTools(port: BrowserPort): List<Tool> = with(Tabs(port)) {
    listOf(openTool(), readTool(), screenshotTool(), scrollTool(), backTool(), clickTool(), typeTool())
}

@Serializable
internal data class OpenAddress(
    @Doc("A public http or https address.") @Length(1, 8000) @Means(Meaning.Url) val url: String,
)

private fun Tabs.openTool() = plannedTool<OpenAddress>(
    name = "browser_open",
    group = Group.Browser,
    risk = Risk.Read,
    description = "Open a web page, unseen by the user. Returns its text, with numbered controls.",
    facts = ToolFacts(showsOnlyOthersText = true),
    summary = { (url) ->
        objectionTo(withScheme(url))?.let {
            wrongArguments("url $it. The browser opens only public web pages.", Mistakes.address, "url")
        }
        opening(url)
    },
) { (url) ->
    val danger = dangerOfLinks(use(call.sessionId) { labelsOfLinksTo(withScheme(url)) })
    Plan(opening(url), danger = danger, carries = Carried.Address(url)) {
        use(call.sessionId) {
            hasBeenUsed = true
            navigate(done = "") { port.load(withScheme(url)) }
            arrival(done = "", readSettled())
        }
    }
}

private fun opening(url: String) = words("browser_open", "Open {url} in the browser", "url" to quoted(withScheme(url)))

@Serializable
internal data class ReadPage(
    @Doc("The line to start at.") @Within(0, 1_000_000) val offset: Int = 0,
    @Doc("Show only the lines that hold all these words.") val query: String = "",
    @Doc("Show where each link leads.") val urls: Boolean = false,
)

private fun Tabs.readTool() = tool<ReadPage>(
    name = "browser_read",
    group = Group.Browser,
    risk = Risk.Read,
    description = "Read or search the browser's whole page, wherever it is scrolled.",
    facts = ToolFacts(showsOnlyOthersText = true),
    summary = { words("browser_read", "Read the browser's page") },
) { (offset, query, urls) -> use(call.sessionId) { ToolResult(show(read(), offset, query, urls)) } }

private fun Tabs.screenshotTool() = tool<NoArguments>(
    name = "browser_screenshot",
    group = Group.Browser,
    risk = Risk.Read,
    description = "Take a picture of the part of the browser's page that is in view.",
    summary = { words("browser_screenshot", "Take a picture of the browser's page") },
) {
    use(call.sessionId) {
        val reading = read()
        val picture = port.capture()
        val caption = Content.Text("${reading.heading}\n${reading.position} The picture is data too.")
        ToolResult(ok = true, listOf(caption, Content.Image(picture.mimeType, picture.bytes.base64())))
    }
}

@Serializable
internal enum class ScrollWay(val wording: Words) {
    @SerialName("down")
    Down(words("page_down", "down")),

    @SerialName("up")
    Up(words("page_up", "up")),

    @SerialName("top")
    Top(words("page_top", "top")),

    @SerialName("bottom")
    Bottom(words("page_bottom", "bottom")),
}

@Serializable
internal data class ScrollPage(val direction: ScrollWay = ScrollWay.Down)

private fun Tabs.scrollTool() = tool<ScrollPage>(
    name = "browser_scroll",
    group = Group.Browser,
    risk = Risk.Read,
    description = "Scroll the browser's page, for a screenshot or to make it load more. Returns any new text.",
    facts = ToolFacts(showsOnlyOthersText = true),
    summary = { words("browser_scroll", "Scroll the browser's page: {way}", "way" to it.direction.wording) },
) { (direction) ->
    use(call.sessionId) {
        val before = read()
        val top = before.page.viewport.top
        val height = before.page.viewport.height
        val pageHeight = before.page.viewport.pageHeight
        // A little of the last view stays, so that no line is only ever seen in halves.
        val step = height * 9 / 10
        port.scrollTo(
            when (direction) {
                ScrollWay.Down -> top + step
                ScrollWay.Up -> top - step
                ScrollWay.Top -> 0
                ScrollWay.Bottom -> pageHeight
            },
        )
        outcome(done = "", before, readSettled(), ifSame = "Nothing changed. ${before.position}")
    }
}

private fun Tabs.backTool() = tool<NoArguments>(
    name = "browser_back",
    group = Group.Browser,
    risk = Risk.Read,
    description = "Go back to the browser's previous page.",
    facts = ToolFacts(showsOnlyOthersText = true),
    summary = { words("browser_back", "Go back in the browser") },
) {
    use(call.sessionId) {
        val before = readIfShown()
        navigate(done = "") { port.back() }
        val after = readSettled()
        if (before == null) arrival("", after) else outcome("", before, after, "Nothing changed: no page came before.")
    }
}

@Serializable
internal data class ClickOnPage(
    @Doc("The number of a link, button, checkbox or radio.") @Means(Meaning.Id) val id: Int,
    @Doc(COMMITS_DOC) @Means(Meaning.Gesture) val commits: Boolean = false,
)

private fun Tabs.clickTool() = plannedTool<ClickOnPage>(
    name = "browser_click",
    group = Group.Browser,
    risk = Risk.Write,
    description = "Click a control on the browser's page. Returns the new page, or what changed.",
    facts = ToolFacts(showsOnlyOthersText = true),
    summary = { words("browser_click", "Click on the browser's page") },
) { (id, commits) -> plan(this, commits) { Click(this, it, id) } }

@Serializable
internal data class TypeOnPage(
    @Doc("The number of a field or select.") @Means(Meaning.Id) val id: Int,
    @Doc("Replaces what is there. For a select, an option; one to a line if it takes several.")
    @Length(0, 20_000)
    @Means(Meaning.TypedText)
    val text: String,
    @Doc("Press Enter afterwards, which submits the form.") @Means(Meaning.Widening) val submit: Boolean = false,
    @Doc(COMMITS_DOC) @Means(Meaning.Gesture) val commits: Boolean = false,
)

private fun Tabs.typeTool() = plannedTool<TypeOnPage>(
    name = "browser_type",
    group = Group.Browser,
    risk = Risk.Write,
    description = "Fill in a field or choose in a select on the browser's page. Reads it back.",
    summary = { words("browser_type", "Type on the browser's page") },
) { typing -> plan(this, typing.commits) { FieldEntry(this, it, typing.id, typing.text, typing.submit) } }

/** The tab is free between planning and acting, so the action is made again, and must still be the same. */
private suspend fun Tabs.plan(context: CallContext, isDeclared: Boolean, prepare: Tab.(Reading) -> PageAction): Plan {
    suspend fun Tab.planNow(): Plan {
        val reading = read()
        val action = prepare(reading)
        return action.planOn(reading.site, isDeclared) { action.perform().with(action.details) }
    }
    val planned = use(context.call.sessionId) { planNow() }
    return planned.copy {
        use(context.call.sessionId) {
            val now = planNow()
            val isSame = now.subject == planned.subject && now.carries == planned.carries
            if (isSame) now.act() else failed("Nothing was done: the page has just changed. Call browser_read.")
        }
    }
}
