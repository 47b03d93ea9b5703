// Sorts a table by the heading that is selected. Cells with no number go last either way.
function sortBy(heading) {
    const table = heading.closest("table"), body = table.tBodies[0];
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const compare = (first, second) => {
        const a = first.cells[heading.cellIndex], b = second.cells[heading.cellIndex];
        const aHas = "order" in a.dataset, bHas = "order" in b.dataset;
        if (aHas !== bHas)
            return aHas ? -1 : 1;
        return sign * (aHas ? a.dataset.order - b.dataset.order
                            : a.textContent.localeCompare(b.textContent, "en", {numeric: true}));
    };
    body.append(...[...body.rows].sort(compare));
    for (const other of heading.parentNode.cells)
        other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    table.classList.add("sorted");
}

for (const heading of document.querySelectorAll("th")) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => sortBy(heading));
}

for (const heading of document.querySelectorAll("h2")) {
    const link = document.createElement("a");
    link.href = "#" + heading.id;
    link.textContent = heading.textContent;
    document.querySelector("nav").append(link);
}

for (const chart of document.querySelectorAll(".chart"))
    chart.addEventListener("click", () => chart.classList.toggle("enlarged"));
