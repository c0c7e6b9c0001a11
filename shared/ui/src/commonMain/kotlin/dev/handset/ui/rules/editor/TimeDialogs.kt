package dev.handset.ui.rules.editor

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.DatePicker
import androidx.compose.material3.DatePickerDefaults
import androidx.compose.material3.DatePickerDialog
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.material3.TimePicker
import androidx.compose.material3.rememberDatePickerState
import androidx.compose.material3.rememberTimePickerState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import dev.handset.schema.parseWallTime
import dev.handset.ui.Res
import dev.handset.ui.cancel
import dev.handset.ui.editor_done
import dev.handset.ui.go_on
import kotlinx.datetime.LocalTime
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atStartOfDayIn
import kotlinx.datetime.toLocalDateTime
import org.jetbrains.compose.resources.stringResource
import kotlin.time.Instant

/** [onChosen] gets such as `07:30`, or null. */
@Composable
internal fun TimeDialog(initial: LocalTime?, onChosen: (String?) -> Unit) {
    val clock = rememberTimePickerState(initial?.hour ?: 9, initial?.minute ?: 0, is24Hour = true)
    AlertDialog(
        onDismissRequest = { onChosen(null) },
        text = { Box(Modifier.verticalScroll(rememberScrollState())) { TimePicker(clock) } },
        dismissButton = { TextButton({ onChosen(null) }) { Text(stringResource(Res.string.cancel)) } },
        confirmButton = {
            TextButton({
                onChosen("${LocalTime(clock.hour, clock.minute)}")
            }) { Text(stringResource(Res.string.editor_done)) }
        },
    )
}

/** A date, and then its time. Material's calendar counts in UTC. */
@Composable
internal fun MomentDialog(text: String, onChosen: (String?) -> Unit) {
    val initial = parseWallTime(text, TimeZone.UTC)?.toLocalDateTime(TimeZone.UTC)
    val initialDay = initial?.date?.takeIf { it.year in DatePickerDefaults.YearRange }?.atStartOfDayIn(TimeZone.UTC)
    val calendar = rememberDatePickerState(initialDay?.toEpochMilliseconds())
    var hasDate by rememberSaveable { mutableStateOf(false) }
    val date = calendar.selectedDateMillis?.let { Instant.fromEpochMilliseconds(it).toLocalDateTime(TimeZone.UTC).date }
    if (hasDate) return TimeDialog(initial?.time) { time -> onChosen(time?.let { "$date $it" }) }
    DatePickerDialog(
        onDismissRequest = { onChosen(null) },
        dismissButton = { TextButton({ onChosen(null) }) { Text(stringResource(Res.string.cancel)) } },
        confirmButton = {
            TextButton({ hasDate = true }, enabled = date != null) { Text(stringResource(Res.string.go_on)) }
        },
    ) { DatePicker(calendar, Modifier.verticalScroll(rememberScrollState())) }
}
