// The atlas, with what one report adds to it.

import { placeDetails } from "../atlas/details.js";
import { legend } from "../atlas/legend.js";
import { searchBox } from "../atlas/search.js";
import { MapView } from "../atlas/view.js";
import { War } from "../atlas/war.js";
import { h } from "../dom.js";

/** @import { Data, Place } from "../atlas/war.js" */
/** @import { Marks } from "../atlas/marks.js" */
/** @import { Report } from "./seat.js" */

export class Chart {
  /** @param {Data} atlas @param {Report} report @param {(place: Place | undefined) => void} onPick */
  constructor(atlas, report, onPick) {
    const war = new War(atlas);
    const frame = war.frame(report.turn);
    for (const [row, owner, rank] of report.sites) {
      const known = war.sites.get(row[0]);
      if (known) known.note = row[5];
      else war.addSite(row);
      frame.owners.set(row[0], owner);
      frame.ranks.set(row[0], String(rank));
    }
    this.war = war;
    this.forces = { forces: report.forces, viewer: report.faction };
    this.view = new MapView(war, frame, onPick);
    this.mark({});
    const home = this.view.everything.filter(({ id }) => frame.owners.get(id) === report.faction);
    this.view.frame(home.length ? home : war.mainland());
    const search = searchBox(war, (place) => {
      this.view.frame([place]);
      onPick(place);
    });
    const tags = "A white tag is the strength of your own force, and a red one of another’s.";
    this.element = h(
      "div",
      { class: "chart" },
      search,
      this.view.element,
      h("details", {}, h("summary", {}, "Key"), h("p", {}, tags), legend(this.view.scene)),
    );
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.view.show({ marks: { ...this.view.scene.marks, ...this.forces, ...marks } });
  }

  /** Highlights a place, and tells what is known of it. @param {Place | undefined} place */
  select(place) {
    this.view.show({ selected: place });
    return place ? placeDetails(this.view.scene, place) : [];
  }
}
