<hierarchy width="1080" height="1920">
<node bounds="[0,0][1080,1920]" class="android.widget.FrameLayout" package="org.example.library">
<node bounds="[0,0][1080,220]" class="android.widget.TextView" package="org.example.library" text="The Salt Marsh"></node>
<node bounds="[0,220][1080,1920]" class="android.widget.ListView" package="org.example.library">
<node bounds="[0,220][1080,500]" class="android.widget.LinearLayout" package="org.example.library">
<node bounds="[0,270][1080,360]" class="android.widget.TextView" package="org.example.library" text="Due 14 Jan"></node></node>
<node bounds="[0,500][1080,780]" class="android.widget.LinearLayout" package="org.example.library" clickable="true">
<node bounds="[0,550][1080,640]" class="android.widget.TextView" package="org.example.library" text="Renew"></node></node></node></node></hierarchy>
