package dev.handset.ui.settings

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Check
import androidx.compose.material.icons.outlined.Warning
import androidx.compose.material3.Icon
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.ui.Res
import dev.handset.ui.allow
import dev.handset.ui.allowed
import dev.handset.ui.disconnected
import dev.handset.ui.done
import dev.handset.ui.failed
import dev.handset.ui.log_empty
import dev.handset.ui.log_empty_about
import dev.handset.ui.not_allowed
import dev.handset.ui.not_running
import dev.handset.ui.parts.Code
import dev.handset.ui.parts.Empty
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.MAX_CODE_SHOWN
import dev.handset.ui.parts.RestrictedSteps
import dev.handset.ui.parts.title
import dev.handset.ui.repair
import dev.handset.ui.restart_engine
import dev.handset.ui.running
import dev.handset.ui.shizuku_stands_in
import dev.handset.ui.start
import dev.handset.ui.state.NeedEvent
import dev.handset.ui.state.PermissionsContent
import dev.handset.ui.state.SelfCheckContent
import dev.handset.ui.state.SettingsEvent
import dev.handset.ui.theme.Look
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun Permissions(content: PermissionsContent, onEvent: (SettingsEvent) -> Unit) = Column {
    val explained = firstRestricted(content.grants.map { it.need }, content.restricted)
    for (grant in content.grants) {
        val permission = grant.permission
        val need = grant.need
        val state = when (need) {
            null -> if (permission == null) Res.string.running else Res.string.allowed
            else if grant.isStoodIn -> Res.string.shizuku_stands_in
            is Need.Reconnect -> Res.string.disconnected
            Need.Shizuku -> Res.string.not_running
            else -> Res.string.not_allowed
        }
        val verb = when (need) {
            is Need.Reconnect -> Res.string.repair
            Need.Shizuku -> Res.string.start
            else -> Res.string.allow
        }
        Line(permission?.let { stringResource(it.title) } ?: "Shizuku", stringResource(state)) {
            if (need == null) {
                Icon(Icons.Outlined.Check, null, tint = Look.palette.success)
            } else {
                OutlinedButton({ onEvent(NeedEvent.Meet(need)) }) { Text(stringResource(verb)) }
            }
        }
        if (need != null && need == explained) RestrictedSteps(need, content.restricted, onEvent, UNDER_A_LINE)
    }
}

/** The steps lift the restriction for all permissions at once, so a page shows them once. */
private fun firstRestricted(needs: List<Need?>, restricted: Set<Permission>): Need? =
    needs.filterIsInstance<Need.Grant>().find { it.permission in restricted }

private val UNDER_A_LINE = Modifier.padding(horizontal = 16.dp)

@Composable
internal fun SelfChecks(content: SelfCheckContent, onEvent: (SettingsEvent) -> Unit) = Column {
    val checks = content.checks ?: return@Column Loading()
    val explained = firstRestricted(checks.map { it.need }, content.restricted)
    for (check in checks) {
        Line(check.name.replaceFirstChar(Char::uppercase), check.detail) {
            val offer = check.offer
            val mend = { onEvent(SettingsEvent.MendCheck(check)) }
            when {
                offer != null -> OutlinedButton(mend) { Text(offer) }
                check.ok -> Icon(Icons.Outlined.Check, stringResource(Res.string.done), tint = Look.palette.success)
                check.mend != null -> OutlinedButton(mend) { Text(stringResource(Res.string.repair)) }
                else -> Icon(Icons.Outlined.Warning, stringResource(Res.string.failed), tint = Look.colors.error)
            }
        }
        if (explained != null && check.need == explained) {
            RestrictedSteps(explained, content.restricted, onEvent, UNDER_A_LINE)
        }
    }
    OutlinedButton({ onEvent(SettingsEvent.RestartEngine) }, Modifier.padding(16.dp)) {
        Text(stringResource(Res.string.restart_engine))
    }
}

@Composable
internal fun EngineLog(lines: List<String>?) {
    if (lines == null) return Loading()
    if (lines.isNotEmpty()) return Code(lines.joinToString("\n").takeLast(MAX_CODE_SHOWN), Modifier.padding(16.dp))
    Empty(Icons.Outlined.Check, stringResource(Res.string.log_empty), stringResource(Res.string.log_empty_about))
}
