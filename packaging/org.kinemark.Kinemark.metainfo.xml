<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kinemark.Kinemark</id>
  <name>Kinemark</name>
  <summary>Label and review people in video</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Kinemark plays video frame-exactly, and edits boxes, skeletons, action tubes and intervals. Every edit is saved as
      it is made. It has a tracker, a two-group cross-check, and metrics that lead to the frames where a model fails.
    </p>
  </description>
  <launchable type="desktop-id">org.kinemark.Kinemark.desktop</launchable>
  <provides>
    <binary>kinemark</binary>
    <binary>kinemark-cli</binary>
    <mediatype>application/x-kinemark</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
