package dev.handset.android.device

import android.app.NotificationChannel
import android.app.NotificationManager
import android.location.Address
import android.location.Geocoder
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.work.Channel
import dev.handset.contracts.NoticesContract
import dev.handset.contracts.PlacesContract
import dev.handset.device.FoundPlace
import dev.handset.device.NoticeKind
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import java.io.IOException
import java.util.Locale

@RunWith(RobolectricTestRunner::class)
class AndroidNoticesTest : NoticesContract() {
    @get:Rule
    public override val bench = AndroidBench()

    private val manager get() = bench.app.service<NotificationManager>()

    override fun shade() = shadowOf(manager).allNotifications.map { shown ->
        listOf("${shadowOf(shown).contentTitle}", "${shadowOf(shown).contentText}") +
            shown.actions.orEmpty().map { "${it.title}" }
    }.toSet()

    override fun switchOff(kind: NoticeKind) {
        val channel = if (kind == NoticeKind.Reminder) Channel.Reminders else Channel.Notices
        manager.createNotificationChannel(NotificationChannel(channel.name, "Off", NotificationManager.IMPORTANCE_NONE))
    }
}

/** Robolectric's own cannot look up a name. */
@Implements(Geocoder::class)
class ShadowMap {
    @Implementation
    fun getFromLocationName(name: String, most: Int): List<Address> =
        (known ?: throw IOException("Offline")).filter { name in it.getAddressLine(0) }.take(most)

    companion object {
        var known: List<Address>? = null

        @JvmStatic
        @Implementation
        fun isPresent() = true
    }
}

@RunWith(RobolectricTestRunner::class)
@Config(shadows = [ShadowMap::class])
class AndroidPlacesTest : PlacesContract() {
    @get:Rule
    public override val bench = AndroidBench()

    override fun putOnMap(place: FoundPlace) {
        val address = Address(Locale.ROOT).apply {
            setAddressLine(0, place.address)
            latitude = place.latitude
            longitude = place.longitude
        }
        ShadowMap.known = listOf(address)
    }

    override fun goOffline() {
        ShadowMap.known = null
    }
}
