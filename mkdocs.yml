# The campaign's public site. Build it with `loremaster site build`, which writes the pages from
# campaign/ and site_templates/, and takes the site's name from campaign.yaml.
site_name: Loremaster campaign

theme:
  name: material
  font: false  # Otherwise each page would call Google.
  icon:
    logo: material/hexagon-multiple
  features:
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

nav:
  - The war: index.md
  - Atlas: map/index.md
  - Factions: factions/index.md
  - Chronicle: turns/index.md
  - Rules: rules/index.md  # The build lists the game's chapters under this.
  - How to play: guide/index.md
  - Your desk: desk/index.html

# With every page in the navigation, the build would grow with the square of their number.
not_in_nav: |
  /factions/*/
  /turns/*/

markdown_extensions:
  - attr_list
  - md_in_html
  - tables

extra_css:
  - assets/map.css
  - assets/site.css
  - assets/atlas.css
  - assets/custom.css
extra_javascript:
  - {path: assets/site.js, type: module}
