package dev.handset.desktop.scenario

import dev.handset.capability.Call
import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Plan
import dev.handset.capability.PreparedCall
import dev.handset.capability.Tool
import dev.handset.capability.ToolError
import dev.handset.capability.ToolResult
import dev.handset.scenario.StandIn
import dev.handset.scenario.TraceStep
import dev.handset.sim.SimPhone
import dev.handset.sim.screen.appearanceOf
import dev.handset.sim.screen.pictureOf
import java.util.concurrent.CopyOnWriteArrayList

/** Lets [standIns] answer for the phone's tools, and may keep pictures of the screen. */
internal class ScenarioTools(
    private val phone: SimPhone,
    standIns: List<StandIn>,
    private val takesPictures: Boolean,
) {
    private val unused = CopyOnWriteArrayList(standIns)
    private val pictures = CopyOnWriteArrayList<Pair<Call, String>>()

    fun around(tool: Tool) = tool.preparedBy { args ->
        val prepared = tool.prepare(args)
        PreparedCall(prepared.summary) {
            val standIn = unused.find { it.tool == call.tool && Matcher(phone.clock.zone).matches(it.args, args) }
            if (standIn != null) return@PreparedCall Plan(prepared.summary) { answerWith(standIn) }
            val plan = prepared.plan(this)
            plan.copy { plan.act().also { if (tool.descriptor.group in ON_SCREEN) takePicture(call) } }
        }
    }

    fun withPicture(step: TraceStep): TraceStep {
        if (step !is TraceStep.Call || !step.ok) return step
        val index = pictures.indexOfFirst { (call) -> call.tool == step.tool && call.args == step.args }
        return if (index < 0) step else step.copy(screen = pictures.removeAt(index).second)
    }

    private fun answerWith(standIn: StandIn): ToolResult {
        unused.remove(standIn)
        return if (standIn.ok) ToolResult(standIn.text) else ToolResult(ToolError(ErrorCode.Failed, standIn.text))
    }

    private fun takePicture(call: Call) {
        if (!takesPictures) return
        pictures += call to pictureOf(phone.appearanceOf(phone.workingDisplay), shrink = 4).bytes.base64()
    }

    private companion object {
        val ON_SCREEN = setOf(Group.Screen, Group.Apps)
    }
}
