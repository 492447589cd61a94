const model = document.querySelector("template").content.firstChild;
addCopiers(document, model.dataset.done, () => model.cloneNode(true));
