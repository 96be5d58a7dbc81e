// From this site's root to the main site's. For a translation, the build makes it "../".
export const TO_MAIN_SITE = "";
